package teacher

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// maxScore is as good as won.
const maxScore = 3000

// readSearch visits each line that a search reports, up to its best move.
func (t *Teacher) readSearch(visit func(score shard.Score, pv string)) error {
	for scored := false; ; {
		line, err := t.client.ReadLine()
		switch {
		case err != nil:
			return err
		case bytes.HasPrefix(line, []byte("bestmove")) && !scored:
			return errors.New("gave a move without a score and a line")
		case bytes.HasPrefix(line, []byte("bestmove")):
			return nil
		}
		if score, pv, ok := parseInfo(line); ok {
			scored = true
			visit(score, string(pv))
		}
	}
}

// parseInfo returns the score and the principal variation of a line that has both.
func parseInfo(line []byte) (score shard.Score, pv []byte, ok bool) {
	_, rest, hasScore := bytes.Cut(line, []byte(" score "))
	_, pv, hasPV := bytes.Cut(line, []byte(" pv "))
	unit, rest := cutWord(rest)
	number, _ := cutWord(rest)
	centipawns, err := strconv.Atoi(string(number))
	switch {
	case !hasScore || !hasPV || err != nil || bytes.HasPrefix(line, []byte("info string")):
		return 0, nil, false
	case string(unit) == "cp":
		return shard.Score(max(-maxScore, min(centipawns, maxScore))), pv, true
	}
	return shard.Mate, pv, string(unit) == "mate"
}

func cutWord(text []byte) (word, rest []byte) {
	word, rest, _ = bytes.Cut(text, []byte(" "))
	return word, rest
}

// ifQuiet returns a position's score, or Mate, which is no label, if its best
// move captures or promotes. No static evaluation could explain that score.
func ifQuiet(score shard.Score, p *movegen.Position, pv string) shard.Score {
	if len(pv) == 0 {
		return score
	}
	best, _, _ := strings.Cut(pv, " ")
	if m, err := p.ParseUCI(best); err != nil || !p.IsQuiet(m) {
		return shard.Mate
	}
	return score
}
