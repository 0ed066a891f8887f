package reason

import (
	"slices"

	"tabiya/movegen"
)

const (
	// A gain must come within gainPlies, which a person can still follow, and a
	// mere pawn sooner. It must last until horizonPlies, beyond which a search's
	// line is guesswork.
	gainPlies    = 10
	pawnPlies    = 6
	horizonPlies = 14
)

// gain is material that one side wins in a line, and keeps.
type gain struct {
	side     movegen.Color
	worth    int // in pawns; 0 for no gain
	from, to int // the positions between which it is counted
}

// gain finds the first lasting gain, or a later one that dwarfs it.
func (l *line) gain(side movegen.Color, from int) gain {
	found := gain{side: side, from: from}
	rests := l.rests(side.Other(), from)
	for ply := from + 1; ply <= min(len(l.moves), gainPlies); ply++ {
		ahead := l.lead(side, from, ply)
		later := slices.DeleteFunc(slices.Clone(rests), func(rest int) bool { return rest < ply })
		if !l.changesMaterial(ply-1) || ahead <= 2*found.worth || len(later) == 0 || !l.isSettled(side, ply, ahead) {
			continue
		}
		isSlow := ply > pawnPlies && (ahead <= 1 || l.lead(side, pawnPlies, ply) <= 2 && l.captured(ply-1) == movegen.Pawn)
		// The winner of a piece may well give a pawn back, and the winner of a
		// queen a piece: a search that is so far ahead grows careless.
		kept := max(1, ahead-max(1, ahead/3))
		isWonBack := slices.ContainsFunc(later, func(rest int) bool { return l.lead(side, from, rest) < kept })
		if !isSlow && !isWonBack {
			found.worth, found.to = ahead, ply
		}
	}
	return found
}

// lead returns the material that a side gains between two positions.
func (l *line) lead(side movegen.Color, from, to int) int {
	return balance(&l.positions[to], side) - balance(&l.positions[from], side)
}

// isSettled reports whether the exchange that leads to a position is over, so that
// a line which stops there does not leave its reader asking "can't I take back?".
func (l *line) isSettled(winner movegen.Color, ply, ahead int) bool {
	p, s := &l.positions[ply], l.moves[ply-1].To()
	goesOn := ply < len(l.moves) && l.captured(ply) != movegen.NoKind
	if goesOn && (l.moves[ply].To() == s || p.Turn() != winner && l.lead(winner, ply, min(ply+2, len(l.moves))) < -1) {
		return false
	}
	if p.Turn() == winner {
		return true
	}
	if _, regained := bestCapture(p); ahead == 1 && regained > 0 {
		return false
	}
	// A man who could take back, and does not, has a deeper reason not to.
	return exchange(p, s) == 0 || !goesOn && ahead > 1
}

// rests returns the positions at which material can be counted against a side:
// it is to move, and does nothing to win any back.
func (l *line) rests(side movegen.Color, from int) (plies []int) {
	for ply := from + 1; ply <= min(len(l.moves), horizonPlies); ply++ {
		p := &l.positions[ply]
		switch {
		case p.Turn() != side:
		case ply == len(l.moves):
			if _, pawns := bestCapture(p); pawns == 0 {
				plies = append(plies, ply)
			}
		case l.changesMaterial(ply) || l.positions[ply+1].Checkers() != 0:
		case p.Checkers() == 0 || l.lead(side, max(0, ply-2), ply) <= 0:
			// Not when a check has come between its capture and the answer.
			plies = append(plies, ply)
		}
	}
	return plies
}

// beyond returns how much of a gain is not also in the other line. It is 0 if
// most of it is.
func (g gain) beyond(other gain) int {
	if 2*other.worth > g.worth && g.worth-other.worth < 3 {
		return 0
	}
	return max(0, g.worth-other.worth)
}

// trade lists what changes hands in a gain.
func (l *line) trade(g gain) Trade {
	var t Trade
	for ply := g.from; ply < g.to; ply++ {
		switch k := l.captured(ply); {
		case k == movegen.NoKind:
		case l.mover(ply) == g.side:
			t.Won = append(t.Won, l.original(ply, g.from))
		default:
			t.Given = append(t.Given, l.original(ply, g.from))
		}
	}
	t.cancel(func(a, b movegen.Kind) bool { return a == b })
	t.cancel(func(a, b movegen.Kind) bool { return worth[a] == worth[b] })
	for _, kinds := range [][]movegen.Kind{t.Won, t.Given} {
		slices.Sort(kinds)
		slices.Reverse(kinds)
	}
	return t
}

// original returns what the man taken at a ply was at an earlier one: a queen
// that is taken as soon as she is made has cost only a pawn.
func (l *line) original(ply, earlier int) movegen.Kind {
	if s := l.follow(l.victim(ply).Square, ply, earlier); s != movegen.NoSquare {
		return l.positions[earlier].PieceAt(s).Kind()
	}
	return l.captured(ply)
}

func (t *Trade) cancel(equal func(a, b movegen.Kind) bool) {
	t.Won = slices.DeleteFunc(t.Won, func(won movegen.Kind) bool {
		i := slices.IndexFunc(t.Given, func(given movegen.Kind) bool { return equal(won, given) })
		if i >= 0 {
			t.Given = slices.Delete(t.Given, i, i+1)
		}
		return i >= 0
	})
}

// prize returns the ply at which the best man that a gain wins is taken, or -1.
func (l *line) prize(g gain) int {
	won := l.trade(g).Won
	for ply := g.from; ply < g.to && len(won) > 0; ply++ {
		if l.mover(ply) == g.side && l.captured(ply) == won[0] && !l.isEvenTrade(ply, g) {
			return ply
		}
	}
	return -1
}

// isEvenTrade reports whether a capture is half of an exchange of equals that
// ends there.
func (l *line) isEvenTrade(ply int, g gain) bool {
	first, last := ply, ply
	onSquare := func(n int) bool { return l.moves[n].To() == l.moves[ply].To() && l.captured(n) != movegen.NoKind }
	for first > g.from && onSquare(first-1) {
		first--
	}
	for last+1 < g.to && onSquare(last+1) {
		last++
	}
	return l.lead(g.side, first, last+1) == 0
}

// alsoGets reports whether l takes the prize of another line's gain just as
// cheaply, or queens as well: to put a thing off is not to miss it.
func (l *line) alsoGets(other *line, g gain) bool {
	if _, queens := other.promoter(g, 0); queens {
		return slices.ContainsFunc(l.positions, func(p movegen.Position) bool {
			return p.Pieces(g.side, movegen.Queen).Count() > l.positions[0].Pieces(g.side, movegen.Queen).Count()
		})
	}
	prize := other.prize(g)
	if prize < 0 {
		return false
	}
	home := other.follow(other.victim(prize).Square, prize, 0)
	for ply := 0; ply < min(len(l.moves), prize+3); ply += 2 {
		if l.captured(ply) != movegen.NoKind && l.follow(l.victim(ply).Square, ply, 0) == home {
			return l.lead(g.side, 0, ply)+yield(&l.positions[ply], l.moves[ply]) >= g.worth
		}
	}
	return false
}
