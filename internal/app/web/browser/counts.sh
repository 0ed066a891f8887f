#!/usr/bin/env bash
# Checks that a site's engine, under Node, has the native count in bench and the
# published counts in the perft suites. Of each position it takes the deepest count
# that is at most MAX_LEAVES.
set -euo pipefail
if (($# < 2 || $# > 3)); then
	echo "usage: counts.sh SITE TABIYA [MAX_LEAVES]" >&2
	exit 2
fi
site=$1 native=$2 max_leaves=${3:-5000000}
here=$(dirname "${BASH_SOURCE[0]}")
suites=("$here"/../../../../testdata/perft{,960}.epd)

# suites_as commands|counts
suites_as() {
	awk -F ' *;D' -v want="$1" -v most="$max_leaves" '
		FNR == 1 && want == "commands" { print "setoption name UCI_Chess960 value", FILENAME ~ /960\.epd$/ ? "true" : "false" }
		/^#/ || NF < 2 { next }
		{
			for (i = NF; i >= 2; i--) if (split($i, entry, " ") && entry[2] <= most + 0) break
			print want == "commands" ? "position fen " $1 "\ngo perft " entry[1] : entry[2]
		}' "${suites[@]}"
}

want=$("$native" bench | cut -d ' ' -f 1 && suites_as counts)
got=$({ echo bench && suites_as commands; } | node "$here/under-node.js" "$site" |
	sed -n 's/ nodes .* nps$//p; s/^Nodes searched: //p')
diff <(echo "$want") <(echo "$got")
echo "WebAssembly agrees in bench and in $(($(wc -l <<<"$got") - 1)) perft counts"
