package teacher

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tabiya/internal/bench"
	"tabiya/internal/input/flip"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// scoreByParents is for Stockfish, which queues searches that are sent ahead, and
// scores a position's children in one. UCI promises neither.
//
// Every parent is shown with White to move. Each search leaves a correction for the
// side at its root, and searches of random moves leave wrong ones. So no child may be of that side.
func (t *Teacher) scoreByParents(game *shard.Game) error {
	var commands strings.Builder
	for p, children := range game.Families() {
		fen, moves := bareFEN(p), make([]string, len(children))
		if p.Turn() == movegen.Black {
			fen = flip.FEN(fen)
		}
		for i, child := range children {
			moves[i] = child.Move.String()
		}
		fmt.Fprintln(&commands, t.searchCommand(fen), "searchmoves", forWhite(p, strings.Join(moves, " ")))
	}
	t.client.Send(commands.String())
	var next movegen.Position
	for p, children := range game.Families() {
		err := t.readSearch(func(score shard.Score, pv string) {
			move, rest, _ := strings.Cut(forWhite(p, pv), " ")
			for i := range children {
				if children[i].Move.String() == move {
					p.MakeInto(&next, children[i].Move)
					children[i].Score = t.withoutTempo(ifQuiet(-score, &next, rest), &next)
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// forWhite turns moves from p into those of the position that Stockfish is shown, or back.
func forWhite(p *movegen.Position, moves string) string {
	if p.Turn() == movegen.Black {
		return flip.Squares(moves)
	}
	return moves
}

// measureTempo finds what a search of depth 1 adds to the static evaluation of the side to move.
// Stockfish 17 starts each search with its optimism at one extreme. That counts for
// more in a complex position, so the sample is from games.
func (t *Teacher) measureTempo() error {
	positions, err := bench.Positions()
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(0, 0))
	var added []float64
	for _, start := range positions {
		game := &shard.Game{Start: start, Plies: []shard.Ply{{Move: start.LegalMoves()[0]}}}
		game.Children = chooseChildren(game, t.Children, 1, random)
		if err := t.scoreChildren(game); err != nil {
			return err
		}
		for i, p := range game.ChildPositions() {
			static, err := t.staticScore(p)
			if err != nil {
				return err
			}
			added = append(added, (float64(game.Children[i].Score)-static)/fullness(p))
		}
	}
	if len(added) == 0 {
		return errors.New("scored no quiet position")
	}
	slices.Sort(added)
	t.tempo = added[len(added)/2] // a mean would count the captures that some searches found
	t.client.Send("ucinewgame")
	return t.client.Ready(timeout)
}

func (t *Teacher) withoutTempo(score shard.Score, p *movegen.Position) shard.Score {
	if score.IsMate() {
		return score
	}
	return score - shard.Score(math.Round(t.tempo*fullness(p)))
}

// fullness is the share of the tempo that a position gets, which falls as the board empties.
func fullness(p *movegen.Position) float64 { return float64(p.Occupied().Count()+4) / (32 + 4) }

// staticScore returns what "eval" prints, for the side to move. It is too slow to label with.
func (t *Teacher) staticScore(p *movegen.Position) (centipawns float64, err error) {
	t.client.Send("position fen "+bareFEN(p), "eval", "isready")
	for found := false; ; {
		line, err := t.client.ReadLine()
		switch {
		case err != nil:
			return 0, err
		case string(line) == "readyok" && !found:
			return 0, errors.New(`gave no score for "eval"`)
		case string(line) == "readyok" && p.Turn() == movegen.Black:
			return -centipawns, nil
		case string(line) == "readyok":
			return centipawns, nil
		}
		if rest, final := bytes.CutPrefix(line, []byte("Final evaluation")); final {
			number, _ := cutWord(bytes.TrimLeft(rest, ": "))
			pawns, err := strconv.ParseFloat(string(number), 64)
			centipawns, found = 100*pawns, err == nil
		}
	}
}
