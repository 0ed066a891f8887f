#!/usr/bin/env bash
# Compares the exported Go API of the working tree with that of a git revision.
# Exit status: 0 compatible; 1 an incompatible change; 2 could not compare.
set -Eeuo pipefail
trap 'exit 2' ERR

# Pinned here, so that the tool's dependencies stay out of go.mod.
readonly tool=golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f
readonly usage="usage: scripts/apidiff.sh REV    (for example: scripts/apidiff.sh fa204c4)"

if [[ ${1-} == -h || ${1-} == --help ]]; then
	echo "$usage"
	exit 0
elif [[ $# -ne 1 ]]; then
	echo "$usage" >&2
	exit 2
fi

cd "$(dirname "$0")/.."
if ! commit=$(git rev-parse --quiet --verify --end-of-options "$1^{commit}"); then
	echo "apidiff: $1 is not a revision of this repository; a shallow clone needs git fetch --unshallow" >&2
	exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/old"
git archive "$commit" | tar -x -C "$scratch/old"
GOBIN=$scratch go install "$tool"

# With the profile, every package would be compiled again, the standard ones too.
export GOFLAGS="${GOFLAGS-} -pgo=off"
module=$(go list -m)

# compare PATH FLAG... prints what has changed in a module or a package.
compare() {
	local path=$1
	shift
	(cd "$scratch/old" && "$scratch/apidiff" "$@" -w "$scratch/old.api" "$path")
	"$scratch/apidiff" "$@" -w "$scratch/new.api" "$path"
	if ! "$scratch/apidiff" "$@" "$scratch/old.api" "$scratch/new.api" 2>"$scratch/log"; then
		cat "$scratch/log" >&2
		exit 2
	fi
}

compare "$module" -m >"$scratch/all"

# A lower MinElo only widens a range. Its heading goes too if nothing else is under it.
awk '
	/^Incompatible changes:/ { heading = $0; next }
	/^Compatible changes:/ { heading = "" }
	/search\.MinElo: value changed from/ && $NF + 0 < $(NF - 2) + 0 { widened = $0; next }
	heading { print heading; heading = "" }
	{ print }
	END { if (widened) print "Allowed:\n" widened }' "$scratch/all" >"$scratch/report"

# movegen's Square and Bitboard are aliases of internal types, into which the
# tool does not follow them.
compare "$module/internal/bitboard" -allow-internal -incompatible >"$scratch/internal"
if grep -E '^- (\(\*)?(Square|Bitboard)\b' "$scratch/internal" >"$scratch/aliased"; then
	echo "Incompatible changes: in the types behind movegen's aliases" | cat - "$scratch/aliased" >>"$scratch/report"
fi

# The tool exits with 0 whatever it finds, so its report decides.
report=$(<"$scratch/report")
echo "${report:-No changes to the exported API since $1.}"
if [[ $report == *"Incompatible changes:"* ]]; then
	exit 1
fi
