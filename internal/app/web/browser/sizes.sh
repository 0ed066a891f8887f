#!/usr/bin/env bash
# Prints what a page downloads of a site, with each file compressed by gzip -9.
set -euo pipefail
if (($# != 1)); then
	echo "usage: sizes.sh SITE" >&2
	exit 2
fi
cd "$1"

# row LABEL FILE...
row() {
	local bytes
	bytes=$(gzip -9nc "${@:2}" | wc -c)
	LC_ALL=C printf '%-50s %.2f MB\n' "$1" "$((bytes))e-6"
}

page=()
for file in *.html *.css *.svg *.js; do
	[[ $file == tabiya* ]] || page+=("$file")
done
row "the engine: tabiya-uci.js and tabiya.wasm" tabiya-uci.js tabiya.wasm
row "the board: the page and tabiya-board.*" "${page[@]}" tabiya-board.*
row "the network, for either" "$(grep -o 'tabiya-[0-9]*\.nnue' tabiya-uci.js)"
row "the human model, for the board or UCI_Elo" "$(grep -o 'tabiya-[0-9]*\.model' tabiya-uci.js)"
row "engine and network: tabiya.js and tabiya.wasm" tabiya.js tabiya.wasm
