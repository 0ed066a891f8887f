#!/usr/bin/env bash
# Lints the page, checks its types, and drives Chromium and Firefox through it,
# on the server and on the static site, whose engine must have the native counts.
# It needs Go and Node 20, and installs the rest from npm and Debian. Arguments go
# to node, such as --test-name-pattern=frame.
#
#   TABIYA             a binary to test, in place of building one
#   CHROMIUM, FIREFOX  the browsers, in place of those on the PATH
#   BROWSERS           chromium or firefox, to run only that one
#   TIMEOUT_MS         how long a step may take, in place of a minute
set -euo pipefail
[[ -z ${TABIYA:-} ]] || TABIYA=$(realpath "$TABIYA")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=../../..

scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT

build() {
	[[ -n ${TABIYA:-} ]] || go build -pgo=off -o "$scratch/tabiya" "$root"
	"$root/scripts/site.sh" "$scratch/site"
	browser/counts.sh "$scratch/site" "${TABIYA:-$scratch/tabiya}"
}

install_browsers() {
	local as_root=()
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
		chromium firefox-esr fonts-dejavu-core >/dev/null
}

build &
building=$!
: "${CHROMIUM:=chromium}" "${FIREFOX:=firefox-esr}"
{ command -v "$CHROMIUM" && command -v "$FIREFOX"; } >/dev/null || install_browsers
npm ci --ignore-scripts --loglevel=error
npm run --silent lint
wait "$building"

CHROMIUM=$(command -v "$CHROMIUM") FIREFOX=$(command -v "$FIREFOX") TABIYA=${TABIYA:-$scratch/tabiya} \
	TABIYA_SITE=$scratch/site TABIYA_SCRATCH=$scratch node --test-reporter=spec "$@" browser/main.js
