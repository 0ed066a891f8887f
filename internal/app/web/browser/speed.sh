#!/usr/bin/env bash
# Prints the nodes that bench searches in a second of processor time, natively and in
# a site's engine under Node. The two take turns, and the time to start is left out.
set -euo pipefail
if (($# < 2 || $# > 3)); then
	echo "usage: speed.sh SITE TABIYA [ROUNDS]" >&2
	exit 2
fi
site=$1 native=$2 rounds=${3:-3}
export LC_ALL=C TIMEFORMAT='%U %S'

# speed COMMAND...
speed() {
	{
		time "$@" <<<isready >/dev/null
		time "$@" <<<bench | grep ' nps$'
	} 2>&1 | awk 'NR == 1 { start = $1 + $2 } NR == 2 { nodes = $1 } NR == 3 { print nodes / ($1 + $2 - start) }'
}

for ((round = 0; round < rounds; round++)); do
	echo "$(speed "$native") $(speed node "$(dirname "${BASH_SOURCE[0]}")/under-node.js" "$site")"
done | awk '
	NF != 2 || $2 <= 0 { print "an engine did not run bench" >"/dev/stderr"; failed = 1; exit 1 }
	{ native += $1; wasm += $2; share = $2 / $1; sum += share; squares += share * share }
	END {
		if (failed || NR == 0) exit 1
		printf "native       %8d nodes a second\nWebAssembly  %8d nodes a second, %.3f", native / NR, wasm / NR, sum / NR
		if (NR > 1) printf " +- %.3f", sqrt((squares - sum * sum / NR + 1e-12) / (NR - 1) / NR)
		print " of native"
	}'
