#!/usr/bin/env bash
# Lints the page, checks its types, and drives Chromium through it, on the server
# and on the static site. It needs Go and Node 20, and installs the rest from npm
# and Debian. Arguments go to node, such as --test-name-pattern=frame.
#
#   TABIYA    a binary to test, in place of building one
#   CHROMIUM  the browser, in place of the one on the PATH
set -euo pipefail
[[ -z ${TABIYA:-} ]] || TABIYA=$(realpath "$TABIYA")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=../../..

scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT

build() {
	[[ -n ${TABIYA:-} ]] || go build -pgo=off -o "$scratch/tabiya" "$root"
	"$root/scripts/site.sh" "$scratch/site"
}

install_chromium() {
	local as_root=()
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
		chromium fonts-dejavu-core >/dev/null
}

build &
building=$!
command -v "${CHROMIUM:-chromium}" >/dev/null || install_chromium
npm ci --ignore-scripts --loglevel=error
npm run --silent lint
wait "$building"

CHROMIUM=$(command -v "${CHROMIUM:-chromium}") TABIYA=${TABIYA:-$scratch/tabiya} \
	TABIYA_SITE=$scratch/site TABIYA_SCRATCH=$scratch node --test-reporter=spec "$@" browser/main.js
