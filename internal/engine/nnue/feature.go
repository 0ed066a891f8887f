package nnue

import (
	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// Feature is one input of the network: a piece on a square. From the top, its
// bits are the kind, the color and the square, so one XOR turns it to a [View].
type Feature uint16

// Features is the number of inputs.
const Features = 6 << kindShift

const (
	colorShift = 6
	kindShift  = 7

	// noFeature selects a row of zeros in every view, which lets one kernel
	// serve quiet moves, captures and null moves without a branch.
	noFeature  Feature = Features
	paddedRows         = Features + 1<<kindShift

	// maxMen bounds the pieces on a board.
	maxMen = 32
)

// NewFeature returns the feature of a piece on a square.
func NewFeature(piece movegen.Piece, s movegen.Square) Feature {
	return Feature(piece.Kind()-movegen.Pawn)<<kindShift | Feature(piece.Color())<<colorShift | Feature(s)
}

// View is how one side sees the board: as White, with its king on files a to d.
type View uint16

const (
	swapSides   View = 1<<colorShift | 56
	mirrorFiles View = 7
	kingside         = movegen.Bitboard(0xf0f0f0f0f0f0f0f0)
)

// Views returns White's and Black's views of a position.
func Views(p *movegen.Position) (white, black View) {
	return viewOf(p, movegen.White), viewOf(p, movegen.Black)
}

func viewOf(p *movegen.Position, side movegen.Color) View {
	view := swapSides * View(side)
	if p.Pieces(side, movegen.King)&kingside != 0 {
		view |= mirrorFiles
	}
	return view
}

// In returns the input that f switches on in a view.
func (f Feature) In(v View) Feature { return f ^ Feature(v) }

// Changed returns the squares whose contents differ between two positions. The
// zero Position counts as an empty board.
func Changed(a, b *movegen.Position) movegen.Bitboard {
	// Kings need no test: they are whatever else a side has.
	return (a.Side(movegen.White) ^ b.Side(movegen.White)) |
		(a.Side(movegen.Black) ^ b.Side(movegen.Black)) |
		(a.OfKind(movegen.Pawn) ^ b.OfKind(movegen.Pawn)) |
		(a.OfKind(movegen.Knight) ^ b.OfKind(movegen.Knight)) |
		(a.OfKind(movegen.Bishop) ^ b.OfKind(movegen.Bishop)) |
		(a.OfKind(movegen.Rook) ^ b.OfKind(movegen.Rook)) |
		(a.OfKind(movegen.Queen) ^ b.OfKind(movegen.Queen))
}

// AppendFeatures appends the features of the pieces that stand on some squares.
func AppendFeatures(features []Feature, p *movegen.Position, squares movegen.Bitboard) []Feature {
	for squares &= p.Occupied(); squares != 0; squares &= squares - 1 {
		s := bitboard.First(squares)
		features = append(features, NewFeature(p.PieceAt(s), s))
	}
	return features
}

// change is an ordinary move as the network sees it.
type change struct {
	added, removed, captured Feature
	white, black             View
}

var noChange = change{added: noFeature, removed: noFeature, captured: noFeature}

// describe fills in the change from one position to the next. It fails for
// castling, and for a king that crosses the middle of the board.
func (c *change) describe(from, to *movegen.Position) bool {
	changed := Changed(from, to)
	arrived, left := changed&to.Occupied(), changed&from.Occupied()
	alsoLeft := left & (left - 1)
	c.added, c.removed, c.captured = firstFeature(to, arrived), firstFeature(from, left), firstFeature(from, alsoLeft)
	c.white, c.black = Views(to)
	// Only a king that crosses puts one square of its step on each half.
	step := from.OfKind(movegen.King) ^ to.OfKind(movegen.King)
	return !bitboard.Many(arrived) && !bitboard.Many(alsoLeft) && (step&kingside == 0 || step&^kingside == 0)
}

// firstFeature returns the feature on the lowest of some occupied squares.
func firstFeature(p *movegen.Position, squares movegen.Bitboard) Feature {
	if squares == 0 {
		return noFeature
	}
	s := bitboard.First(squares)
	return NewFeature(p.PieceAt(s), s)
}
