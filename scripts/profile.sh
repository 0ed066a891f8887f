#!/usr/bin/env bash
# Rewrites default.pgo, the profile that a plain "go build" optimises for. Run
# it after a change to the search, the network or move generation.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# profile PACKAGE BENCHMARK TIME
profile() {
	go test "$1" -trimpath -run '^$' -bench "$2" -benchtime "$3" -o "$scratch/test" -cpuprofile "$scratch/$(basename "$1").prof"
}

profile ./internal/bench Search 15s
profile ./perft Count 1x
go tool pprof -proto "$scratch"/*.prof >"$scratch/merged"
mv "$scratch/merged" default.pgo
