#!/usr/bin/env bash
# Prints the manual's figures of speed and size, beside their peers. See --help.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
browser=$root/internal/app/web/browser

usage() {
	cat <<'END'
Usage: scripts/speed.sh [options] [PART...]

Times the working tree, beside the peers that are given. The parts are search,
perft, browser, library, hash and tab. All of them take about ten minutes, on an
idle Linux machine with Go, Python and Node 20.

  --stockfish PROGRAM  a peer for search and perft (default: stockfish on the PATH)
  --before PROGRAM     an earlier Tabiya, for search and perft
  --engine PROGRAM     another UCI engine, for search; may be repeated
  --lite FILE.js       stockfish's lite-single build from npm, with its .wasm beside
                       it, for the size of the download and a match
  --games N            the games of that match (default 100)
  --pgn FILE           games with 8,192 positions, for library (default: random games)
  --library PROGRAM    a program that takes that file as its argument, and prints its
                       own library's times for the same calls; may be repeated
END
}

fail() {
	echo "speed.sh: $1" >&2
	exit 2
}

stockfish=$(PATH=$PATH:/usr/games command -v stockfish || true)
before='' lite='' games=100 pgn='' engines=() libraries=() parts=()
while (($#)); do
	case $1 in
	-h | --help) usage && exit ;;
	search | perft | browser | library | hash | tab) parts+=("$1") && shift && continue ;;
	-*) (($# > 1)) || fail "$1 is not an option, or lacks its value; try --help" ;;
	*) fail "$1 is not a part; try --help" ;;
	esac
	case $1 in
	--stockfish) stockfish=$2 ;;
	--before) before=$2 ;;
	--engine) engines+=("$2") ;;
	--lite) lite=$(realpath -e "$2") ;;
	--games) games=$2 ;;
	--pgn) pgn=$(realpath -e "$2") ;;
	--library) libraries+=("$2") ;;
	*) fail "unknown option $1; try --help" ;;
	esac
	shift 2
done
((${#parts[@]})) || parts=(search perft browser library hash tab)
[[ -n $pgn ]] || ((${#libraries[@]} == 0)) || fail "--library needs --pgn, so that all have the same positions"
[[ -n $stockfish || " ${parts[*]} " != *" perft "* ]] || fail "perft needs Stockfish; install it, or give --stockfish"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tabiya=$scratch/tabiya
go -C "$root" build -o "$tabiya" .

# benchmark PACKAGE PATTERN [FLAG...]
benchmark() {
	go -C "$root" test "$1" -run '^$' -bench "${@:2}" | grep -v -E '^(goos|goarch|pkg|cpu|PASS|ok)\b'
}

time_search() {
	"$root/scripts/search_speed.py" "$tabiya" ${before:+"$before"} ${stockfish:+"$stockfish"} "${engines[@]}"
}

time_perft() {
	echo "With AVX2 and no AVX-512, beside $stockfish:"
	GODEBUG=cpu.avx512f=off "$root/scripts/perft_speed.py" "$tabiya" "$stockfish"
	if grep -q avx512bw /proc/cpuinfo; then
		echo "With AVX-512:"
		"$root/scripts/perft_speed.py" "$tabiya" "$stockfish"
	fi
	echo "The portable code, beside ${before:-$stockfish}:"
	GODEBUG=cpu.avx2=off "$root/scripts/perft_speed.py" "$tabiya" "${before:-$stockfish}"
}

time_browser() {
	"$root/scripts/site.sh" "$scratch/site" >/dev/null
	"$browser/speed.sh" "$scratch/site" "$tabiya" 5
	"$browser/sizes.sh" "$scratch/site"
	[[ -n $lite ]] || return 0
	LC_ALL=C printf '%-50s %.2f MB\n' "$(basename "$lite"), with its network" "$(gzip -9nc "$lite" "${lite%.js}.wasm" | wc -c)e-6"
	echo "The engine against that one, at 2+0.02:"
	"$root/scripts/match.sh" --games "$games" --tc 2+0.02 node node \
		--first name=tabiya --first "args=$browser/under-node.js $scratch/site" --second name=lite --second "args=$lite" \
		-- -resign movecount=3 score=400 twosided=true -draw movenumber=30 movecount=8 score=10 |
		grep -E '^(Elo|Games:|Score of)' | tail -n 2
}

time_library() {
	benchmark ./movegen 'FEN$|^BenchmarkSAN$|UndoThenPlay' -pgo=off -count 3 ${pgn:+-pgn "$pgn"}
	for library in "${libraries[@]}"; do
		"$library" "$pgn"
	done
}

time_hash() { benchmark ./internal/app/cli Hash -benchtime 3x; }

time_tab() { benchmark ./internal/app/web/protocol IdleTab -benchtime 8x; }

for part in "${parts[@]}"; do
	echo "== $part"
	"time_$part"
done
