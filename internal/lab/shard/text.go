package shard

import (
	"fmt"

	"tabiya/movegen"
)

// AppendText appends a line of "FEN | score | result" for each quiet position.
// Score and result are White's, as the bullet trainer expects.
func (g *Game) AppendText(text []byte) []byte {
	for i, p := range g.QuietPositions() {
		score := g.Plies[i].Score
		if p.Turn() == movegen.Black {
			score = -score
		}
		text = fmt.Appendf(text, "%s | %d | %.1f\n", p.FEN(), score, g.Result.Points(movegen.White))
	}
	return text
}
