#!/usr/bin/env bash
# Writes the board and the engine as a static site, which any web server can
# serve from any folder. It needs only Go. See docs/web.md.
set -euo pipefail

# Go has the vectors of WebAssembly from 1.27 on. TOOLCHAIN=local fetches no other Go.
readonly pinned=go1.27.3
toolchain=${TOOLCHAIN:-$pinned}

if (($# != 1)) || [[ $1 == -* || -z $1 ]]; then
	echo "usage: scripts/site.sh FOLDER" >&2
	exit 2
fi
mkdir -p "$1"
site=$(CDPATH='' cd "$1" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/.."
web=internal/app/web

if ! GOTOOLCHAIN=$toolchain go version >/dev/null; then
	echo "building with $(go env GOVERSION) instead; with a Go before 1.27 the engine is slower" >&2
	toolchain=$(go env GOTOOLCHAIN)
fi
compiler=(env GOOS=js GOARCH=wasm "GOTOOLCHAIN=$toolchain")
# These only add to the download. Another Go may not know their names.
[[ $toolchain != "$pinned" ]] || compiler+=("GOEXPERIMENT=nojsonv2,nosizespecializedmalloc,nogreenteagc")

# build FILE PACKAGE
build() {
	rm -f "$site/$1" # or Go might keep one that is already rewritten
	"${compiler[@]}" go build -tags noembed -pgo=default.pgo -trimpath -ldflags='-s -w' -o "$site/$1" "$2"
}

# describe FILE prints the fields that worker.js needs.
describe() { echo "name: \"$1\", size: $(($(wc -c <"$site/$1")))"; }

# publish FILE copies it to a name that follows its contents, so that a browser may
# keep it for ever, and describes that.
publish() {
	local name
	name=tabiya-$(cksum <"$1" | cut -d ' ' -f 1).${1##*.}
	cp "$1" "$site/$name" && describe "$name"
}

# inline FILE prints a field that holds all of it.
inline() { echo "base64: \"$(base64 <"$1" | tr -d '\r\n')\""; }

# worker PROGRAM DATA_FILES SCRIPT... prints a Worker's script.
worker() {
	# The runtime must be that of the Go that built the program.
	cat "$("${compiler[@]}" go env GOROOT)/lib/wasm/wasm_exec.js"
	echo "const programFile = { $(describe "$1") };"
	echo "const dataFiles = { $2 };"
	cat "${@:3}"
}

build tabiya.wasm "./$web/wasm/engine"
build tabiya-board.wasm "./$web/wasm"
GOOS='' GOARCH='' go run -pgo=off "./$web/wasm/postlink" "$site/tabiya.wasm" "$site/tabiya-board.wasm"
scripts/notices.sh "$site/NOTICES.txt" "./$web/wasm/..." js/wasm
cp "$web"/page/* "$site"
cp "$web/site/connection.js" "$site"

network=internal/engine/nnue/builtin.nnue model=internal/engine/human/builtin.model
files="network: { $(publish "$network") }, model: { $(publish "$model") }"
worker tabiya-board.wasm "$files" "$web"/site/{storage,worker}.js >"$site/tabiya-board.js"
worker tabiya.wasm "$files" "$web/site/worker.js" >"$site/tabiya-uci.js"
worker tabiya.wasm "network: { $(inline "$network") }, model: { $(inline "$model") }" "$web/site/worker.js" >"$site/tabiya.js"
