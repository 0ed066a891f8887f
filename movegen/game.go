package movegen

import "slices"

// Game is a starting position and the moves played from it, with the tags and
// annotations of its record. Make one with [NewGame] or [ReadPGN]. The zero
// value is a game of standard chess with no moves yet.
type Game struct {
	history history
	notes   notes
	tags    []tag
	notices []string
}

// NewGame returns a game with no moves yet.
func NewGame(start Position) *Game {
	return &Game{history: newHistory(nil, []Position{start})}
}

// Clone returns a copy of the game, with its tags and annotations. A change to
// either leaves the other as it is.
func (g *Game) Clone() *Game {
	return &Game{g.history.clone(), slices.Clone(g.notes), slices.Clone(g.tags), slices.Clone(g.notices)}
}

func (g *Game) mainLine() *line { return &line{g.Moves(), g.notes} }

// Position returns the current position.
func (g *Game) Position() Position { return *g.history.current() }

// Positions returns every position so far, from the start to the current one.
// The slice is the game's own: do not change it. The game never does either,
// whatever is played or undone later. So once a move has replaced one that was
// undone, the first call copies the history.
func (g *Game) Positions() []Position { return slices.Clip(g.history.whole().positions) }

// Moves returns the moves so far, on the same terms as [Game.Positions].
// In a game read from PGN, NoMove stands for a null move.
func (g *Game) Moves() []Move { return slices.Clip(g.history.whole().moves) }

// Play adds a move, or returns an error that wraps [ErrIllegalMove]. A draw by
// rule does not stop it, because recorded games do play on past one.
func (g *Game) Play(m Move) error {
	if !g.history.current().IsLegal(m) {
		_, err := g.Position().Play(m)
		return err
	}
	g.history.push(m)
	if g.Tag("Result") == unfinished {
		g.setTag("Result", "") // from here on the board decides
	}
	return nil
}

// Undo takes back the last move with its annotations, and reports whether there
// was one.
func (g *Game) Undo() bool {
	if g.history.plies == 0 {
		return false
	}
	g.history.pop()
	g.notes = g.notes[:min(len(g.notes), g.history.plies+1)]
	return true
}
