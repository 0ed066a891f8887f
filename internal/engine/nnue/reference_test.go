package nnue

import (
	"math"
	"slices"

	"tabiya/movegen"
)

// This file evaluates as docs/network.md describes. It shares no code with Net,
// and goes by squares, not by sets of them.

// input is the first of 128 rows, and the color and square that choose among them.
type input struct {
	first  int
	color  movegen.Color
	square movegen.Square
}

func reference(w Weights, p *movegen.Position) int {
	var (
		sum       int32
		pieces    []input
		relations []input
	)
	for s := range movegen.NoSquare {
		if piece := p.PieceAt(s); piece != movegen.NoPiece {
			pieces = append(pieces, input{128 * int(piece.Kind()-movegen.Pawn), piece.Color(), s})
			for _, relation := range threatsOn(p, s) {
				relations = append(relations, input{relation + pieces[len(pieces)-1].first, piece.Color(), s})
			}
		}
		if w.Inputs == TacticInputs {
			relations = append(relations, tacticsOn(p, s)...)
		}
	}
	bucket := (len(pieces) - 1) * len(w.Biases) / 32
	for half, side := range []movegen.Color{p.Turn(), p.Turn().Other()} {
		row := func(in input) int {
			file, rank := in.square.File(), in.square.Rank()
			if p.King(side).File() > 3 {
				file = 7 - file
			}
			if side == movegen.Black {
				rank = 7 - rank
			}
			return in.first + 64*int(in.color^side) + 8*rank + file
		}
		king := row(input{0, side, p.King(side)})
		kingBucket := int(w.Kings[king/8*4+king%8])
		for i := range w.Width {
			var unit int16
			for _, in := range pieces {
				unit += w.Input[(768*kingBucket+row(in))*w.Width+i]
			}
			for j := 0; j < len(relations) && w.Inputs != PieceInputs; j++ {
				unit += int16(w.Relations[row(relations[j])*w.Width+i])
			}
			clipped := int32(min(max(unit, 0), 255))
			sum += clipped * clipped * int32(w.Output[(2*bucket+half)*w.Width+i])
		}
	}
	score := math.Floor(float64(sum+w.Biases[bucket])*float64(w.Scale)/(1<<30) + 0.5)
	return int(min(max(score, -10000), 10000))
}

// attackingKinds returns the kinds of one side's pieces that attack a square, each once.
func attackingKinds(p *movegen.Position, by movegen.Color, s movegen.Square) (kinds []movegen.Kind) {
	for from := range p.Attackers(by, s).Squares() {
		kinds = append(kinds, p.PieceAt(from).Kind())
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// threatsOn returns the relations of the piece on a square, less that piece's own input.
func threatsOn(p *movegen.Position, s movegen.Square) (inputs []int) {
	piece := p.PieceAt(s)
	if piece.Kind() == movegen.King {
		return nil
	}
	for color := range movegen.Color(2) {
		for _, kind := range attackingKinds(p, color, s) {
			inputs = append(inputs, 768+640*(2*int(kind-movegen.Pawn)+int(color^piece.Color())))
		}
	}
	for trait, has := range traitsOf(p, s) {
		if has && piece.Kind() == movegen.Pawn {
			inputs = append(inputs, 128*trait)
		}
	}
	return inputs
}

func traitsOf(p *movegen.Position, s movegen.Square) [6]bool {
	traits, piece := [6]bool{true, true, true}, p.PieceAt(s)
	for other := range p.OfKind(movegen.Pawn).Squares() {
		friend, files := p.PieceAt(other) == piece, abs(other.File()-s.File())
		ahead := (other.Rank() - s.Rank()) * (1 - 2*int(piece.Color()))
		traits[0] = traits[0] && (friend || files > 1 || ahead <= 0)
		traits[1] = traits[1] && (friend || files > 0 || ahead <= 0)
		traits[2] = traits[2] && (!friend || files != 1)
		traits[3] = traits[3] || friend && files == 0 && ahead < 0
		traits[4] = traits[4] || friend && files == 1 && ahead == 0
		traits[5] = traits[5] || !friend && files == 0 && ahead == 1
	}
	return traits
}

func tacticsOn(p *movegen.Position, s movegen.Square) (inputs []input) {
	piece := p.PieceAt(s)
	for color := range movegen.Color(2) {
		king, ours, theirs := p.King(color.Other()), attackingKinds(p, color, s), attackingKinds(p, color.Other(), s)
		safe := len(theirs) == 0 || len(theirs) == 1 && theirs[0] >= movegen.Queen && len(ours) > 1
		for _, kind := range ours {
			if piece == movegen.NoPiece && max(abs(s.File()-king.File()), abs(s.Rank()-king.Rank())) == 1 {
				inputs = append(inputs, input{8448 + 128*int(kind-movegen.Pawn), color, s})
			}
			if between, aims := aim(p, kind, s, king); aims && len(between) == 0 && safe && !p.Side(color).Has(s) {
				inputs = append(inputs, input{9216 + 128*int(kind-movegen.Knight), color, s})
			}
		}
	}
	if piece != movegen.NoPiece && piece.Kind() != movegen.King && shieldsAKing(p, s) {
		inputs = append(inputs, input{9728 + 128*int(piece.Kind()-movegen.Pawn), piece.Color(), s})
	}
	if piece.Kind() == movegen.Pawn {
		threatens, free := pawnProspects(p, s)
		if threatens {
			inputs = append(inputs, input{10368, piece.Color(), s})
		}
		if free {
			inputs = append(inputs, input{10496, piece.Color(), s})
		}
	}
	return inputs
}

// aim reports whether a knight or slider would attack a square on an empty
// board, and returns the occupied squares in its way.
func aim(p *movegen.Position, kind movegen.Kind, from, to movegen.Square) (between []movegen.Square, aims bool) {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	diagonal, straight, steps := abs(files) == abs(ranks), files*ranks == 0, max(abs(files), abs(ranks))
	if kind == movegen.Knight {
		return nil, abs(files*ranks) == 2
	}
	aims = from != to && (kind == movegen.Bishop && diagonal || kind == movegen.Rook && straight || kind == movegen.Queen && (diagonal || straight))
	for i := 1; aims && i < steps; i++ {
		if s := movegen.Square(int(from) + i*(8*ranks+files)/steps); p.PieceAt(s) != movegen.NoPiece {
			between = append(between, s)
		}
	}
	return between, aims
}

func shieldsAKing(p *movegen.Position, s movegen.Square) bool {
	for from := range p.Occupied().Squares() {
		piece := p.PieceAt(from)
		if between, _ := aim(p, piece.Kind(), from, p.King(piece.Color().Other())); len(between) == 1 && between[0] == s {
			return true
		}
	}
	return false
}

// pawnProspects reports whether a pawn can safely advance and attack a piece, and
// whether it is passed with a clear way.
func pawnProspects(p *movegen.Position, s movegen.Square) (threatens, free bool) {
	us := p.PieceAt(s).Color()
	step, ranks := 8-16*int(us), 1
	if s.Rank() == 1+5*int(us) {
		ranks = 2
	}
	for next := int(s) + step; next >= 0 && next < 64; next, ranks = next+step, ranks-1 {
		to := movegen.Square(next)
		if p.PieceAt(to) != movegen.NoPiece {
			return threatens, false
		}
		theirs := attackingKinds(p, us.Other(), to)
		safe := len(theirs) == 0 || theirs[0] != movegen.Pawn && p.Attackers(us, to) != 0
		for victim := range (p.Side(us.Other()) &^ p.OfKind(movegen.Pawn)).Squares() {
			threatens = threatens || ranks > 0 && safe && abs(victim.File()-to.File()) == 1 && 8*(victim.Rank()-to.Rank()) == step
		}
		free = (free || next == int(s)+step) && len(theirs) == 0
	}
	return threatens, free && traitsOf(p, s)[0]
}

func abs(n int) int { return max(n, -n) }
