#!/usr/bin/env bash
# Plays a match through fastchess or cutechess-cli. See --help.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

usage() {
	cat <<'END'
Usage: scripts/match.sh [options] FIRST SECOND [-- RUNNER-ARGUMENTS]

Plays the standard match: 3+0.03, one thread, Hash 16, no book, each opening
with both colours, two games at a time. The result is from FIRST's side.

An engine is a program, a git revision of Tabiya, or "." for the working tree.

  --games N          how many games; with --sprt, the most (default 400)
  --tc TC            the time control (default 3+0.03)
  --openings FILE    EPD or PGN (default testdata/openings.epd)
  --chess960         play Chess960 (default openings testdata/openings960.epd)
  --sprt ELO0,ELO1   stop when a sequential test decides, with 10% errors
  --first SETTING    a runner setting for one engine, such as
  --second SETTING   option.Difficulty=Easy or nodes=5000; may be repeated
  --concurrency N    games at a time (default 2)
  --pgn FILE         append the games to FILE
  --runner NAME      fastchess or cutechess-cli (default: the first on the PATH)

Examples:
  scripts/match.sh --games 200 . /usr/games/glaurung
  scripts/match.sh --sprt 0,20 --games 1500 HEAD HEAD~1
END
}

fail() {
	echo "match.sh: $2" >&2
	exit "$1"
}

games=400 tc=3+0.03 openings='' variant=standard sprt='' concurrency=2 pgn='' runner=''
engines=() first=() second=() extra=()
while (($#)); do
	case $1 in
	-h | --help) usage && exit ;;
	--chess960) variant=fischerandom && shift && continue ;;
	--) extra=("${@:2}") && break ;;
	-*) (($# > 1)) || fail 2 "$1 is not an option, or lacks its value; try --help" ;;
	*) engines+=("$1") && shift && continue ;;
	esac
	case $1 in
	--games) games=$2 ;;
	--tc) tc=$2 ;;
	--openings) openings=$2 ;;
	--sprt) sprt=$2 ;;
	--first) first+=("$2") ;;
	--second) second+=("$2") ;;
	--concurrency) concurrency=$2 ;;
	--pgn) pgn=$2 ;;
	--runner) runner=$2 ;;
	*) fail 2 "unknown option $1; try --help" ;;
	esac
	shift 2
done
((${#engines[@]} == 2)) || fail 2 "two engines are needed; try --help"
[[ $games =~ ^[1-9][0-9]*$ ]] || fail 2 "--games is $games, not a positive number"
[[ -z $sprt || $sprt == *,* ]] || fail 2 "--sprt is $sprt, not ELO0,ELO1"

if [[ -z $openings ]]; then
	openings=$root/testdata/openings.epd
	[[ $variant == standard ]] || openings=$root/testdata/openings960.epd
fi
[[ -r $openings ]] || fail 1 "cannot read the openings file $openings"
format=epd
[[ $openings != *.pgn ]] || format=pgn
if [[ $format == epd ]] && (($(grep -c . "$openings") * 2 < games)); then
	echo "match.sh: openings will repeat, so the error may be larger than shown; see --openings" >&2
fi

if [[ -z $runner ]]; then
	runner=$(command -v fastchess || command -v cutechess-cli) ||
		fail 1 "neither fastchess nor cutechess-cli is on the PATH; install one of them"
fi
command -v "$runner" >/dev/null || fail 1 "$runner is not on the PATH"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# program ENGINE SLOT prints the path of an engine, building it if need be.
program() {
	local source=$root
	if [[ -f $1 && -x $1 ]]; then
		echo "$(cd "$(dirname "$1")" && pwd)/$(basename "$1")"
		return
	elif [[ $1 != . ]] && git -C "$root" rev-parse --quiet --verify "$1^{commit}" >/dev/null 2>&1; then
		source=$scratch/$2
		mkdir "$source"
		git -C "$root" archive "$1" | tar -x -C "$source"
	elif [[ $1 != . ]]; then
		command -v "$1" || fail 1 "$1 is neither a program nor a git revision"
		return
	fi
	go -C "$source" build -o "$scratch/$2.exe" . >&2 || fail 1 "cannot build $1"
	echo "$scratch/$2.exe"
}

# add_engine ENGINE SLOT [SETTING...] adds an engine, with the standard
# settings that its own do not replace.
add_engine() {
	local path name setting
	path=$(program "$1" "$2")
	name=$(basename "$1")
	[[ $name != . ]] || name=tabiya
	arguments+=(-engine "cmd=$path" proto=uci)
	for setting in "name=$name-$2" "tc=$tc" option.Threads=1 option.Hash=16 option.OwnBook=false; do
		[[ " ${*:3}" == *" ${setting%%=*}="* ]] || arguments+=("$setting")
	done
	arguments+=("${@:3}")
}

arguments=()
# The long form expands an empty array under set -u in the bash of macOS.
add_engine "${engines[0]}" first ${first[@]+"${first[@]}"}
add_engine "${engines[1]}" second ${second[@]+"${second[@]}"}
arguments+=(-variant "$variant" -openings "file=$openings" "format=$format" order=sequential
	-games 2 -rounds $(((games + 1) / 2)) -repeat -concurrency "$concurrency" -ratinginterval 50 -recover)
[[ -z $sprt ]] || arguments+=(-sprt "elo0=${sprt%,*}" "elo1=${sprt#*,}" alpha=0.1 beta=0.1)
if [[ $runner == *fastchess* ]]; then
	# Both runners then read the bounds as ordinary Elo.
	[[ -z $sprt ]] || arguments+=(model=logistic)
	[[ -z $pgn ]] || arguments+=(-pgnout "file=$pgn")
	arguments+=(-config "outname=$scratch/state.json")
else
	[[ -z $pgn ]] || arguments+=(-pgnout "$pgn")
fi

"$runner" "${arguments[@]}" ${extra[@]+"${extra[@]}"}
