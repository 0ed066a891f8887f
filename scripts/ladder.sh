#!/usr/bin/env bash
# Measures the UCI_Elo scale. See --help.
set -euo pipefail

if (($# < 3)) || [[ $1 == -* ]]; then
	cat <<'END'
Usage: scripts/ladder.sh TABIYA ANCHOR ANCHOR-RATING [MATCH-OPTIONS]

Plays UCI_Elo 2800 against ANCHOR, an engine of known rating, then each setting
against the one below, and Easy and Medium against the nearest. It prints each
score, and the rating that the chain of scores gives. To recalibrate, change
the ladder in search/strength.go until the estimates meet the settings.

Each match has 100 games. MATCH-OPTIONS go to scripts/match.sh.

Example:
  scripts/ladder.sh ./tabiya /usr/games/glaurung 2793
END
	[[ ${1:-} == -h || ${1:-} == --help ]] && exit || exit 2
fi
tabiya=$1 anchor=$2 anchor_rating=$3
shift 3
match=("$(dirname "${BASH_SOURCE[0]}")/match.sh" --games 100 "$@")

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

# step PLAYER OPPONENT OPPONENT-RATING plays a match, prints its row, and sets
# estimate to PLAYER's rating.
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
	estimate=${row##* }
}

printf '%-8s %-8s %6s %7s %7s %9s\n' player against games score error estimate
above=anchor estimate=$anchor_rating
for rating in 2800 2600 2200 1800 1400 1000 600 400; do
	step "$rating" "$above" "$estimate"
	above=$rating
	case $rating in
	1400) near_medium=$estimate ;;
	400) near_easy=$estimate ;;
	esac
done
step Medium 1400 "$near_medium"
step Easy 400 "$near_easy"
