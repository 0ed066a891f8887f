package movegen

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"tabiya/internal/bitboard"
	"tabiya/internal/bitboard/zobrist"
	"tabiya/movegen/internal/pasted"
)

// ErrNeedsChess960 marks a FEN whose castling rights only Chess960 can have,
// read as Standard. The error also wraps [ErrInvalidPosition].
var ErrNeedsChess960 = errors.New("needs Chess960")

// ParseFEN reads a position in Forsyth-Edwards Notation. Castling rights may
// be in X-FEN or Shredder-FEN, the counters may be missing, and the whole may
// be in quotes or backticks, or follow a word such as "FEN:". A castling right or
// en-passant square that the board rules out is dropped. An error wraps
// [ErrInvalidPosition] and names the cause.
func ParseFEN(fen string, variant Variant) (Position, error) {
	var r fenReader
	err := r.read(fen, variant)
	return r.Position, err
}

// RepairFEN is [ParseFEN], but also describes each thing that it dropped.
func RepairFEN(fen string, variant Variant) (p Position, repairs []string, err error) {
	var r fenReader
	err = r.read(fen, variant)
	return r.Position, r.repairs, err
}

// RepairAnyFEN is [RepairFEN] for a FEN whose variant is not known. It reads
// Chess960 where the preferred variant would fail with [ErrNeedsChess960].
func RepairAnyFEN(fen string, preferred Variant) (p Position, repairs []string, err error) {
	if p, repairs, err = RepairFEN(fen, preferred); errors.Is(err, ErrNeedsChess960) {
		return RepairFEN(fen, Chess960)
	}
	return p, repairs, err
}

// variantOfFEN returns Chess960 if the castling rights need it.
func variantOfFEN(fen string) Variant {
	p, _ := ParseFEN(fen, Chess960) // a bad FEN has no rights
	for rook := range p.castling.Squares() {
		if !isStandardCastling(p.King(p.PieceAt(rook).Color()), rook) {
			return Chess960
		}
	}
	return Standard
}

type fenReader struct {
	Position
	repairs []string
}

// read fills a zero reader, and after an error leaves it zero. Most FENs come from
// programs, so it tidies the text only if that cannot be read as it is.
func (r *fenReader) read(fen string, variant Variant) error {
	var room [6]string
	if r.readFields(plainFields(fen, &room), variant) == nil {
		return nil
	}
	*r = fenReader{}
	if err := r.readFields(pasted.FENFields(fen), variant); err != nil {
		*r = fenReader{}
		return fmt.Errorf("%w: %w", ErrInvalidPosition, err)
	}
	return nil
}

// plainFields returns nil unless the text is up to six fields between single spaces.
func plainFields(fen string, room *[6]string) []string {
	start, end := 0, strings.IndexByte(fen, ' ')
	for i := 0; i < len(room) && end > start; i++ {
		if room[i] = fen[start:end]; end == len(fen) {
			return room[:i+1]
		}
		start = end + 1
		for end = start; end < len(fen) && fen[end] != ' '; { // too short for IndexByte to pay
			end++
		}
	}
	return nil
}

func (r *fenReader) readFields(fields []string, variant Variant) error {
	r.state = firstMove(variant)
	if len(fields) < 4 || len(fields) > 6 {
		return fmt.Errorf("a FEN has 4 to 6 fields, not %d", len(fields))
	}
	if err := r.readBoard(fields[0]); err != nil {
		return err
	}
	if err := r.readTurn(fields[1]); err != nil {
		return err
	}
	if err := r.validate(); err != nil {
		return err
	}
	if err := r.readCastling(fields[2]); err != nil {
		return err
	}
	if err := r.readEnPassant(fields[3]); err != nil {
		return err
	}
	return r.readCounters(fields[4:])
}

func (r *fenReader) readTurn(field string) error {
	switch field {
	case "w", "W":
	case "b", "B":
		r.turn = Black
		r.key ^= zobrist.BlackToMove
	default:
		return fmt.Errorf("the side to move is %.12q, not w or b", field)
	}
	return nil
}

func (r *fenReader) readCastling(field string) error {
	if field == "-" {
		return nil
	}
	if !isCastlingField(field) {
		return fmt.Errorf("the castling field %.12q is not - or up to four of KQkq and file letters", field)
	}
	for i := range len(field) {
		if err := r.readCastlingRight(field[i]); err != nil {
			return err
		}
	}
	r.key ^= castlingKey(r.castling)
	return nil
}

// castlingLetter returns whose right a letter is, and the letter in lower case.
func castlingLetter(letter byte) (c Color, name byte) {
	const lowerCaseBit = 'a' - 'A'
	return Color(letter & lowerCaseBit / lowerCaseBit), letter | lowerCaseBit
}

func isCastlingField(field string) bool {
	for i := range len(field) {
		if _, name := castlingLetter(field[i]); name != 'k' && name != 'q' && (name < 'a' || name > 'h') {
			return false
		}
	}
	return len(field) <= 4
}

func (r *fenReader) readCastlingRight(letter byte) error {
	c, name := castlingLetter(letter)
	rook := r.namedRook(c, name)
	if rook != NoSquare && r.Variant() == Standard && !isStandardCastling(r.King(c), rook) {
		if name != 'k' && name != 'q' {
			return fmt.Errorf("castling right %c %w", letter, ErrNeedsChess960)
		}
		rook = NoSquare
	}
	if rook == NoSquare {
		r.repairs = append(r.repairs, fmt.Sprintf("dropped castling right %c: the king or the rook is not in place", letter))
		return nil
	}
	if r.castling&r.wing(c, rook > r.King(c))&^bitboard.Of(rook) != 0 {
		return fmt.Errorf("%v has two castling rights on one side of the king", c)
	}
	r.castling |= bitboard.Of(rook)
	return nil
}

// namedRook returns the rook that a lower-case castling letter stands for, or
// NoSquare: k and q mean the outermost one.
func (p *Position) namedRook(c Color, letter byte) Square {
	rooks := p.Pieces(c, Rook) & c.backRank()
	switch letter {
	case 'k', 'q':
		rooks &= p.wing(c, letter == 'k')
	default:
		rooks &= bitboard.FileA << (letter - 'a')
	}
	switch {
	case rooks == 0 || !c.backRank().Has(p.King(c)):
		return NoSquare
	case letter == 'k':
		return bitboard.Last(rooks)
	default:
		return bitboard.First(rooks)
	}
}

func (r *fenReader) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	target, ok := ParseSquare(field)
	if !ok {
		return fmt.Errorf("the en-passant field %.12q is not - or a square", field)
	}
	if r.couldHaveSteppedOver(target) {
		r.setEnPassant(target)
	} else {
		r.repairs = append(r.repairs, fmt.Sprintf("dropped en-passant square %v: no pawn has just stepped over it", target))
	}
	return nil
}

func (r *fenReader) readCounters(fields []string) error {
	var counters [2]uint64
	for i, field := range fields {
		limit := [2]uint64{math.MaxUint16, math.MaxUint32}[i]
		n, err := strconv.ParseUint(field, 10, 64)
		if err != nil || n > limit {
			name := [2]string{"halfmove clock", "move number"}[i]
			return fmt.Errorf("the %s %.12q is not a number from 0 to %d", name, field, limit)
		}
		counters[i] = n
	}
	// Some programs count moves from 0.
	r.halfmove, r.fullmove = uint16(counters[0]), uint32(max(counters[1], 1))
	return nil
}
