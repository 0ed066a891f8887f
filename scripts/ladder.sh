#!/usr/bin/env bash
# Measures the UCI_Elo scale. See --help.
set -euo pipefail

if (($# < 1)) || [[ $1 == -* ]]; then
	cat <<'END'
Usage: scripts/ladder.sh TABIYA [ANCHOR ANCHOR-RATING] [MATCH-OPTIONS]

Plays each UCI_Elo from 800 to 2800 against the one 400 below, Easy and Medium
against the nearest, and 2800 against ANCHOR, an engine of known rating. It prints
each score, and the rating that this gives if the opponent's is true. Each step
should score from 75% to 97%; docs/human.md says what to change if one does not.

Each match has 200 games. MATCH-OPTIONS go to scripts/match.sh.

Examples:
  scripts/ladder.sh ./tabiya
  scripts/ladder.sh ./tabiya /usr/games/glaurung 2793 --games 100
END
	[[ ${1:-} == -h || ${1:-} == --help ]] && exit || exit 2
fi
tabiya=$1 anchor='' anchor_rating=''
shift
if (($# >= 2)) && [[ $1 != -* ]]; then
	anchor=$1 anchor_rating=$2
	shift 2
fi
match=("$(dirname "${BASH_SOURCE[0]}")/match.sh" --games 200 "$@")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# settings SLOT PLAYER prints the match options for a rating or a level. The
# clock is long, so that only the player's own limit counts.
settings() {
	if [[ $2 == [0-9]* ]]; then
		echo "--$1 option.UCI_LimitStrength=true --$1 option.UCI_Elo=$2 --$1 tc=60+1"
	else
		echo "--$1 option.Difficulty=$2 --$1 tc=60+1"
	fi
}

# step PLAYER OPPONENT OPPONENT-RATING plays a match, and prints its row.
step() {
	local options opponent=$anchor row
	options=$(settings first "$1")
	if [[ $2 != anchor ]]; then
		options+=" $(settings second "$2")" opponent=$tabiya
	fi
	rm -f "$scratch/games.pgn"
	# shellcheck disable=SC2086 # the options are separate words
	"${match[@]}" $options --first name=player --pgn "$scratch/games.pgn" "$tabiya" "$opponent" >"$scratch/log"
	row=$(awk -F '"' -v base="$3" '
		/^\[White / { white = $2 == "player" }
		/^\[Result / { p = $2 == "1/2-1/2" ? 0.5 : ($2 == "1-0") == white; n++; sum += p; squares += p * p }
		END {
			s = sum / n
			bounded = s < 0.005 ? 0.005 : s > 0.995 ? 0.995 : s
			error = 1.96 * sqrt((squares / n - s * s) / n) * 400 / log(10) / (bounded * (1 - bounded))
			printf "%6d %6.1f%% %7.0f %9.0f", n, 100 * s, error, base + 400 * log(bounded / (1 - bounded)) / log(10)
		}' "$scratch/games.pgn")
	printf '%-8s %-8s %s\n' "$1" "$2" "$row"
}

printf '%-8s %-8s %6s %7s %7s %9s\n' player against games score error estimate
for rating in 800 1200 1600 2000 2400 2800; do
	step "$rating" $((rating - 400)) $((rating - 400))
done
step Easy 400 400
step Medium 2000 2000
[[ -z $anchor ]] || step 2800 anchor "$anchor_rating"
