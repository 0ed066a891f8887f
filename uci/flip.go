package uci

import (
	"strings"

	"tabiya/internal/input/flip"
)

// flip swaps the colours and turns the board over, as Stockfish's command does.
// The moves that led to the position are forgotten.
func (s *session) flip(command) {
	if p, ok := s.position(); ok {
		s.setPosition(command{args: strings.Fields("fen " + flip.FEN(p.FEN()))})
	}
}
