#!/usr/bin/env bash
# Runs one generation of the network: self-play, training and a match. See --help.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

usage() {
	cat <<'END'
Usage: scripts/generation.sh [options] FOLDER [-- TRAINER-FLAGS]

Plays games into FOLDER/games, trains FOLDER/network.nnue on them, and matches
it against the evaluation that played them. After an interruption, the same
command goes on with the games or the training where they stopped.

  --positions N    how many positions to generate (default 3000000)
  --nodes N        the soft node limit of each move (default 300)
  --network FILE   the network that plays the games (default: selfplay.nnue, which
                   learned from Tabiya's own games alone)
  --data FOLDER    earlier games to train on as well; may be repeated
  --games N        the length of the match; 0 for none (default 400)
  --tc TC          the time control of the match (default 3+0.03)

"go run ./internal/lab train --help" lists the trainer's flags.

Examples:
  scripts/generation.sh ../nets/1 -- --width 64
  scripts/generation.sh --network ../nets/1/network.nnue --data ../nets/1/games \
    --positions 9000000 ../nets/2 -- --width 128
END
}

fail() {
	echo "generation.sh: $2" >&2
	exit "$1"
}

absolute() { echo "$(cd "$(dirname "$1")" && pwd)/$(basename "$1")"; }

positions=3000000 nodes=300 player=$root/internal/engine/nnue/selfplay.nnue games=400 tc=3+0.03
folders=() earlier=() training=()
while (($#)); do
	case $1 in
	-h | --help) usage && exit ;;
	--) training=("${@:2}") && break ;;
	-*) (($# > 1)) || fail 2 "$1 is not an option, or lacks its value; try --help" ;;
	*) folders+=("$1") && shift && continue ;;
	esac
	case $1 in
	--positions) positions=$2 ;;
	--nodes) nodes=$2 ;;
	--network) player=$2 ;;
	--data) earlier+=("$2") ;;
	--games) games=$2 ;;
	--tc) tc=$2 ;;
	*) fail 2 "unknown option $1; try --help" ;;
	esac
	shift 2
done

# Whatever can be checked is checked before the hours of self-play.
((${#folders[@]} == 1)) || fail 2 "one folder is needed; try --help"
[[ $positions =~ ^[1-9][0-9]*$ ]] || fail 2 "--positions is $positions, not a positive number"
[[ $games =~ ^(0|[1-9][0-9]*)$ ]] || fail 2 "--games is $games, not a number"
[[ -r $player ]] || fail 1 "cannot read the network $player"
# The long form expands an empty array under set -u in the bash of macOS.
for data in ${earlier[@]+"${earlier[@]}"}; do
	[[ -r $data ]] || fail 1 "cannot read the games in $data"
done
((games == 0)) || command -v fastchess >/dev/null || command -v cutechess-cli >/dev/null ||
	fail 1 "the match needs fastchess or cutechess-cli on the PATH; --games 0 leaves it out"

mkdir -p "${folders[0]}"
folder=$(cd "${folders[0]}" && pwd)
lab=$folder/lab.exe network=$folder/network.nnue
# The engine's profile speeds up the search in self-play too.
profile=off
[[ ! -f $root/default.pgo ]] || profile=$root/default.pgo
go -C "$root" build "-pgo=$profile" -o "$lab" ./internal/lab
"$lab" train ${training[@]+"${training[@]}"} --help >/dev/null

# The seed is kept, so that a second run continues the same shard.
[[ -s $folder/seed ]] || echo $((RANDOM << 30 | RANDOM << 15 | RANDOM)) >"$folder/seed"
selfplay=(--seed "$(<"$folder/seed")" --positions "$positions" --nodes "$nodes" --network "$player")
match=(--games "$games" --tc "$tc" --first "option.EvalFile=$network" --second "option.EvalFile=$(absolute "$player")")
"$lab" selfplay "${selfplay[@]}" "$folder/games" 2>&1 | tee -a "$folder/selfplay.log"

# A finished network is trained afresh, since its games or flags may have changed.
[[ -e $network ]] || training+=(--resume)
"$lab" train --output "$network" ${training[@]+"${training[@]}"} \
	"$folder/games" ${earlier[@]+"${earlier[@]}"} 2>&1 | tee -a "$folder/train.log"

((games == 0)) || "$root/scripts/match.sh" "${match[@]}" . . | tee -a "$folder/match.log"
