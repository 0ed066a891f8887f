package shard

import (
	"fmt"

	"tabiya/movegen"
)

// AppendText appends a line of "FEN | score | result" for each quiet position.
// Score and result are White's, as the bullet trainer expects.
func (g *Game) AppendText(text []byte) []byte {
	for p, ply := range g.QuietPositions() {
		if p.Turn() == movegen.Black {
			ply.Score = -ply.Score
		}
		text = fmt.Appendf(text, "%s | %d | %.1f\n", p.FEN(), ply.Score, g.Result.Points(movegen.White))
	}
	return text
}
