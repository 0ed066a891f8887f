package datagen

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"tabiya/internal/engine/opening"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// start is one way for games to begin.
type start struct {
	draw     func(*rand.Rand) movegen.Position // which has a legal move
	maxScore shard.Score                       // a first score beyond this throws it away
	plies    int                               // after which a score decides the game; 0 for no limit
}

const (
	maxRandomScore = 600
	// Games from the book are there to be like real ones, which are close.
	maxBookScore = 250
)

func (c Config) chooseStart(openings []movegen.Position, random *rand.Rand) start {
	switch {
	case random.Float64() < c.EndingShare:
		return start{draw: randomEnding, maxScore: maxRandomScore}
	case len(openings) > 0 && random.IntN(2) == 0:
		return start{draw: func(random *rand.Rand) movegen.Position { return randomNear(openings, random) }, maxScore: maxBookScore}
	case random.Float64() < c.Chess960Share:
		return start{draw: chess960Opening, maxScore: maxRandomScore}
	case c.BookShare > 0 && random.Float64() < c.BookShare: // with no draw at 0, a seed keeps its games
		return start{draw: bookOpening, maxScore: maxBookScore}
	}
	return start{draw: standardOpening, maxScore: maxRandomScore}
}

func standardOpening(random *rand.Rand) movegen.Position {
	return randomOpening(movegen.Start(), random)
}

func chess960Opening(random *rand.Rand) movegen.Position {
	return randomOpening(doubleChess960(random), random)
}

func randomOpening(start movegen.Position, random *rand.Rand) movegen.Position {
	for {
		if p, ok := opening.Random(start, random); ok {
			return p
		}
	}
}

// doubleChess960 gives each side a Chess960 back rank of its own.
func doubleChess960(random *rand.Rand) movegen.Position {
	backRank := func() string {
		p, _ := movegen.Start960(random.IntN(960)) // always in range
		return p.FEN()[:8]
	}
	fen := fmt.Sprintf("%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1", backRank(), strings.ToUpper(backRank()))
	p, _ := movegen.ParseFEN(fen, movegen.Chess960) // always legal
	return p
}

// endingArmies are the pieces that a side has in a random ending. The usual
// ones are listed more than once.
var endingArmies = []string{"", "", "N", "N", "B", "B", "B", "R", "R", "R", "R", "Q", "RB", "RN", "RR", "BN", "BB", "NN"}

// randomEnding returns an ending such as games reach too seldom. Lopsided ones
// are thrown away by their first score.
func randomEnding(random *rand.Rand) movegen.Position {
	for {
		white, black := endingArmies[random.IntN(len(endingArmies))], endingArmies[random.IntN(len(endingArmies))]
		if random.IntN(2) == 0 {
			black = white
		}
		shared := min(random.IntN(5), random.IntN(5))
		pawns := func() string { return strings.Repeat("P", shared+min(random.IntN(4), random.IntN(4))) }
		if p, ok := scatter(white+pawns()+strings.ToLower(black+pawns()), random); ok {
			return p
		}
	}
}

// scatter puts both kings and some men, given as FEN letters, on random squares.
// It reports whether that is a legal position with play left in it and no check.
func scatter(men string, random *rand.Rand) (movegen.Position, bool) {
	board := []byte(strings.Repeat("1", 64))
	for _, man := range []byte("Kk" + men) {
		square := randomSquare(man, random)
		for board[square] != '1' {
			square = randomSquare(man, random)
		}
		board[square] = man
	}
	fen := make([]byte, 0, 80)
	for square, man := range board {
		switch last := len(fen) - 1; {
		case square > 0 && square%8 == 0:
			fen = append(fen, '/', man)
		case square > 0 && man == '1' && fen[last] <= '8':
			fen[last]++
		default:
			fen = append(fen, man)
		}
	}
	p, err := movegen.ParseFEN(string(fen)+[]string{" w - - 0 1", " b - - 0 1"}[random.IntN(2)], movegen.Standard)
	return p, err == nil && p.Checkers() == 0 && p.CountMoves() > 0 && !p.InsufficientMaterial()
}

// randomSquare counts from a8, as a FEN does. It favours the rook files for
// pawns, since most exceptions to the rules of thumb lie there.
func randomSquare(man byte, random *rand.Rand) int {
	if man != 'P' && man != 'p' {
		return random.IntN(64)
	}
	files := [...]int{0, 0, 1, 2, 3, 4, 5, 6, 7, 7}
	return 8*(1+random.IntN(6)) + files[random.IntN(len(files))]
}
