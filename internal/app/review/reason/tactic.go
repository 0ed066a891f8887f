package reason

import (
	"slices"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// explain names the tactic behind a gain.
func (l *line) explain(g gain, role Role) Reason {
	r := l.reason(Kind{Material, role}, g.to)
	r.Trade = l.trade(g)
	first := len(l.moves[:g.to]) - len(r.Line) // the winner's first move
	// Captures do not tell the whole story once a new queen stays on the board.
	isWhole := sum(r.Trade.Won)-sum(r.Trade.Given) == g.pawns
	if pawn, ok := l.promotingPawn(g, first); ok {
		if l.queensAt(first) > first+4 && l.grabs(first) && l.captured(first).Value() >= 3 {
			r = l.reason(Kind{Capture, role}, first+1) // the piece is the point, and the queen a sequel
			r.Pieces = []Piece{l.victim(first)}
			return r
		}
		if r.Theme, r.Pieces = Promotion, []Piece{pawn}; !isWhole {
			r.Trade = Trade{}
		}
		return r
	}
	if !isWhole {
		return Reason{}
	}
	capturePly := l.decisiveCapture(g, r.Trade)
	// How a pawn falls does not explain the loss of a piece.
	if capturePly >= first && (l.captured(capturePly) != movegen.Pawn || len(r.Trade.Won) == 0 || r.Trade.Won[0] == movegen.Pawn) {
		r.Theme, r.Pieces = l.tactic(first, capturePly, role)
	}
	if r.Theme == HangingPiece && len(r.Trade.Given) == 0 && !slices.Contains(r.Trade.Won, r.Pieces[0].Kind) {
		r.Theme, r.Pieces = Material, nil // it is paid for, so the loss is of something else
	}
	if r.Theme == HangingPiece && role == Allows && len(r.Trade.Given) > 0 && l.moved(first).Value() < r.Pieces[0].Kind.Value() {
		// In an exchange with a cheaper piece, a defender would not have saved it.
		r.Theme, r.Pieces = EnPrise, append(r.Pieces, pieceAt(&l.positions[first], l.moves[first].From()))
	}
	l.addAside(&r, first, g)
	if r.Theme == Material && (capturePly > first && l.isGivenAway(capturePly) && (len(r.Aside) == 0 || g.pawns < 3) || !l.isForced(first, capturePly, role, g)) {
		return Reason{}
	}
	return r
}

// decisiveCapture is mainCapture, unless the trade lists a better piece: how a lesser
// one is taken does not explain the loss of that.
func (l *line) decisiveCapture(g gain, t Trade) int {
	main := l.mainCapture(g)
	if main < 0 || len(t.Won) == 0 || l.captured(main).Value() >= t.Won[0].Value() || l.captured(main) == movegen.Pawn {
		return main
	}
	for ply := main + 2; ply < g.to; ply += 2 {
		if l.captured(ply) == t.Won[0] && !l.isTakenAtOnce(ply-1) {
			return ply
		}
	}
	return main
}

// isForced reports whether the way to a capture leaves the defender little choice. A
// chance that was missed must be forced all the way. A loss may take one quiet move,
// since the search has tried every defence against it.
func (l *line) isForced(first, capturePly int, role Role, g gain) bool {
	if (capturePly > first+4 || g.to > first+7) && !l.isForcing(first, max(capturePly, g.to-2)) {
		return false // so far on, the defence is the search's guess
	}
	quiet := 0
	for ply := first; ply < capturePly; ply += 2 {
		if !l.isPressing(ply, ply+1) {
			quiet++
		}
	}
	return quiet == 0 || quiet == 1 && role != Misses && (g.pawns > 1 || capturePly <= first+2)
}

// isPressing is isForcing, with threats of mate or of a gain counted too.
func (l *line) isPressing(from, to int) bool {
	for ply := from; ply < to; ply += 2 {
		if !l.isForcing(ply, ply+1) && l.isQuiet(ply) && !l.threatensMate(ply) && l.threatened(ply) == movegen.NoSquare {
			return false
		}
	}
	return true
}

// threatened returns the piece that a move newly threatens to win, or NoSquare.
func (l *line) threatened(ply int) movegen.Square {
	passed, ok := nullMove(&l.positions[ply+1])
	if !ok {
		return movegen.NoSquare
	}
	target, most := movegen.NoSquare, 0
	for s := range passed.Side(passed.Turn().Other()).Squares() {
		if pawns := captureGain(&passed, s); pawns > most && pawns > captureGain(&l.positions[ply], s) {
			target, most = s, pawns
		}
	}
	return target
}

// isGivenAway reports whether the piece taken at a ply has just walked into it with
// no plain need. A lost search does that to put off something worse, which the
// line does not show.
func (l *line) isGivenAway(ply int) bool {
	step := l.moves[ply-1]
	passed, ok := nullMove(&l.positions[ply-1])
	isMenace := l.captured(ply-2) != movegen.NoKind || l.threatensMate(ply-2) || l.threatened(ply-2) != movegen.NoSquare ||
		advance(l.mover(ply), l.moves[ply-2].To()) >= 5
	isAnswer := step.To() == l.moves[ply-2].To() && isMenace
	return ok && l.isTakenAtOnce(ply-1) && !isAnswer && captureGain(&passed, step.From()) == 0
}

func sum(kinds []movegen.Kind) (pawns int) {
	for _, k := range kinds {
		pawns += k.Value()
	}
	return pawns
}

// promotingPawn returns the pawn that queens in a gain, where it stands at the start.
func (l *line) promotingPawn(g gain, start int) (Piece, bool) {
	for ply := start; ply < g.to; ply += 2 {
		if m := l.moves[ply]; m.Promotion() == movegen.Queen {
			if ply > start && l.isTakenAtOnce(ply-1) {
				break // the other side has walked into it
			}
			// A queen that falls must cost the other side more than it took.
			kept := l.track(m.To(), ply+1, g.to) != movegen.NoSquare
			return Piece{movegen.Pawn, l.track(m.From(), ply, start)}, kept || l.captured(ply) == movegen.NoKind
		}
	}
	return Piece{}, false
}

// tactic finds how the piece taken at capturePly came to be lost. It looks at
// the capture itself if that is the winner's first move, and else at the three
// moves before it, as long as the way there is forced. A motif after the third move is not the point.
func (l *line) tactic(first, capturePly int, role Role) (Theme, []Piece) {
	if capturePly == first {
		return l.immediateCapture(capturePly, role)
	}
	var keys []int
	for ply := max(first, capturePly-6); ply < capturePly && ply <= first+4 && l.isPressing(first, ply); ply += 2 {
		if !l.isSequel(first, ply, capturePly) {
			keys = append(keys, ply)
		}
	}
	if theme, pieces := l.motifAt(keys, capturePly); theme != Material {
		return theme, pieces
	}
	for ply := first; ply <= capturePly && l.isForcing(first, ply); ply += 2 {
		if pieces := l.pinnedDefender(ply); pieces != nil {
			return Pin, pieces
		}
	}
	if l.threatensMate(first) {
		if passed, _ := nullMove(&l.positions[first+1]); isBackRankMate(new(after(&passed, mateInOne(&passed)))) {
			return BackRank, nil
		}
		return MateThreat, nil
	}
	return Material, nil
}

// isSequel reports whether a move comes too late to be the point of a line: as much has
// been won before it as it wins, its victim could be had from the start, or it is the
// third move or later and the defender has had a choice.
func (l *line) isSequel(first, ply, capturePly int) bool {
	side := l.mover(first)
	if l.netGain(side, 0, ply) >= l.captured(capturePly).Value() && l.netGain(side, first, ply) > 0 {
		return true
	}
	if s := l.victim(capturePly).Square; ply > first && l.track(s, capturePly, first) == s && captureGain(&l.positions[first], s) >= max(2, l.captured(capturePly).Value()) {
		return true
	}
	return ply >= first+4 && !l.compels(first, ply)
}

// compels reports whether each of the defender's moves between two plies answers the one
// before: it meets a check or a threat of mate, takes back, or saves what is attacked.
func (l *line) compels(from, to int) bool {
	for ply := from; ply < to; ply += 2 {
		if !l.givesCheck(ply) && !l.isTakenAtOnce(ply) && !l.threatensMate(ply) && l.threatened(ply) != l.moves[ply+1].From() {
			return false
		}
	}
	return true
}

// motifAt returns the first motif by which a move at one of some plies wins the piece
// taken at capturePly, or Material.
func (l *line) motifAt(plies []int, capturePly int) (Theme, []Piece) {
	for _, motif := range motifs {
		for _, ply := range plies {
			key := keyMove{line: l, ply: ply, capturePly: capturePly, board: &l.positions[ply+1], attacker: l.moves[ply].To()}
			if key.victim = l.track(l.victim(capturePly).Square, capturePly, ply+1); key.victim == movegen.NoSquare || l.moves[ply].IsCastling() {
				continue
			}
			if pieces := motif.find(&key); pieces != nil {
				return motif.theme, pieces
			}
		}
	}
	return Material, nil
}

// isForcing reports whether each of the winner's moves between two plies is a check
// or a capture, or must be taken. A tactic after a quiet move may owe all to the defence that the
// line happens to choose.
func (l *line) isForcing(from, to int) bool {
	for ply := from; ply < to; ply += 2 {
		if !l.givesCheck(ply) && !l.isTakenAtOnce(ply) && l.captured(ply) == movegen.NoKind {
			return false
		}
	}
	return true
}

func (l *line) isTakenAtOnce(ply int) bool {
	return ply+1 < len(l.moves) && l.moves[ply+1].To() == l.moves[ply].To()
}

// threatensMate reports whether a move is there to threaten mate in one.
func (l *line) threatensMate(ply int) bool {
	passed, ok := nullMove(&l.positions[ply+1])
	return ok && l.positions[ply].Checkers() == 0 && !l.isTakenAtOnce(ply) && mateInOne(&passed) != movegen.NoMove
}

// immediateCapture is for a piece that can be taken at once.
func (l *line) immediateCapture(ply int, role Role) (Theme, []Piece) {
	p, victim := &l.positions[ply], l.victim(ply)
	switch {
	case l.moves[ply].IsEnPassant():
		return Material, nil
	case role != Allows && l.isRecapture():
		return Recapture, []Piece{victim}
	case !isDefended(p, victim.Square) && l.positions[ply+1].Attackers(p.Turn().Other(), victim.Square) == 0:
		return HangingPiece, []Piece{victim}
	}
	attacker := pieceAt(p, l.moves[ply].From())
	// A capture by a far cheaper piece pays, pin or no pin.
	if pieces := l.pinnedDefender(ply); pieces != nil && victim.Kind.Value()-attacker.Kind.Value() < movegen.Rook.Value() {
		return Pin, pieces
	}
	if role == Allows && attacker.Kind.Value() < victim.Kind.Value() {
		return EnPrise, []Piece{victim, attacker}
	}
	return Material, nil
}

// isRecapture reports whether the first move takes a piece that has just captured.
func (l *line) isRecapture() bool {
	last, board := l.previous(0)
	return last != movegen.NoMove && last.To() == l.moves[0].To() && board.Captured(last) != movegen.NoKind
}

// pinnedDefender returns a defender and the piece behind it, if pins stop all that
// could profitably take the piece that has just moved.
func (l *line) pinnedDefender(ply int) (pieces []Piece) {
	p, s := &l.positions[ply+1], l.moves[ply].To()
	if l.isTakenAtOnce(ply) || l.moves[ply].IsCastling() {
		return nil
	}
	for defender := range p.Attackers(p.Turn(), s).Squares() {
		if p.Attackers(p.Turn().Other(), s) != 0 && p.PieceAt(defender).Kind().Value() > p.PieceAt(s).Kind().Value() {
			continue // it is worth too much to take a defended piece
		}
		var pin []Piece
		for pinner := range (sliders(p, p.Turn().Other()) &^ bitboard.Of(s)).Squares() {
			if found := pinBy(p, pinner, defender); found != nil && !bitboard.Line(pinner, defender).Has(s) {
				pin = found
			}
		}
		if pieces = pin; pin == nil {
			return nil
		}
	}
	return pieces
}

// pinBy returns a piece and the more valuable one behind it, if a slider pins it.
func pinBy(p *movegen.Position, pinner, front movegen.Square) []Piece {
	back := behind(p, pinner, front)
	if back == movegen.NoSquare || !isTarget(p, pinner, back) || p.PieceAt(back).Kind().Value() <= p.PieceAt(front).Kind().Value() {
		return nil
	}
	return []Piece{pieceAt(p, front), pieceAt(p, back)}
}
