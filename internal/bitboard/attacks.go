package bitboard

// direction is one step across the board.
type direction struct{ files, ranks int }

var (
	straights   = []direction{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	diagonals   = []direction{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	knightJumps = []direction{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

var (
	pawnAttacks   [2][64]Bitboard
	knightAttacks [64]Bitboard
	kingAttacks   [64]Bitboard
	bishopRays    [64]Bitboard
	rookRays      [64]Bitboard
	between       [64][64]Bitboard
	line          [64][64]Bitboard
)

func init() {
	for s := range NoSquare {
		// On a full board every ray stops after one step.
		pawnAttacks[0][s] = walk(s, diagonals[:2], All)
		pawnAttacks[1][s] = walk(s, diagonals[2:], All)
		knightAttacks[s] = walk(s, knightJumps, All)
		kingAttacks[s] = walk(s, straights, All) | walk(s, diagonals, All)
		bishopRays[s] = walk(s, diagonals, 0)
		rookRays[s] = walk(s, straights, 0)
		fillLines(s, straights)
		fillLines(s, diagonals)
	}
}

// walk follows each direction from s up to and including the first occupied
// square. It is the slow definition from which every table is filled.
func walk(s Square, directions []direction, occupied Bitboard) Bitboard {
	var reached Bitboard
	for _, d := range directions {
		file, rank := s.File()+d.files, s.Rank()+d.ranks
		for ; uint(file|rank) < 8; file, rank = file+d.files, rank+d.ranks {
			reached |= Of(At(file, rank))
			if occupied&Of(At(file, rank)) != 0 {
				break
			}
		}
	}
	return reached
}

func fillLines(from Square, directions []direction) {
	for _, d := range directions {
		forward := []direction{d}
		whole := Of(from) | walk(from, []direction{d, {-d.files, -d.ranks}}, 0)
		for ray := walk(from, forward, 0); ray != 0; ray &= ray - 1 {
			to := First(ray)
			between[from][to] = walk(from, forward, Of(to)) &^ Of(to)
			line[from][to] = whole
		}
	}
}

// PawnAttacks returns the squares that a pawn attacks; color is 0 for White.
func PawnAttacks(color uint8, s Square) Bitboard { return pawnAttacks[color&1][s&63] }

// KnightAttacks returns the squares that a knight on s attacks.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares that a king on s attacks.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// BishopRays returns the squares that a bishop attacks on an empty board.
func BishopRays(s Square) Bitboard { return bishopRays[s&63] }

// RookRays returns the squares that a rook attacks on an empty board.
func RookRays(s Square) Bitboard { return rookRays[s&63] }

// Between returns the squares strictly between a and b, or none unless they
// share a rank, file or diagonal.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Line returns the whole rank, file or diagonal through a and b, if any.
func Line(a, b Square) Bitboard { return line[a&63][b&63] }
