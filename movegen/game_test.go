package movegen

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
)

func playGame(tb testing.TB, fen, moves string) *Game {
	tb.Helper()
	game := NewGame(mustParse(tb, fen, Standard))
	for text := range strings.FieldsSeq(moves) {
		p := game.Position()
		m, err := p.ParseSAN(text)
		if err = errors.Join(err, game.Play(m)); err != nil {
			tb.Fatal(err)
		}
	}
	return game
}

func TestOutcomesAndClaims(t *testing.T) {
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "
	for _, tc := range []struct {
		name, fen, moves, result string
		reason, claim            Reason
	}{
		{"start", startFEN, "", "*", NotOver, NotOver},
		{"fool's mate", startFEN, "f3 e5 g4 Qh4", "0-1", Checkmate, NotOver},
		{"stalemate", "7k/8/8/6Q1/8/8/8/K7 w - -", "Qg6", "1/2-1/2", Stalemate, NotOver},
		{"lone knight", "7k/8/8/8/8/8/8/KN6 w - -", "", "1/2-1/2", InsufficientMaterial, NotOver},
		{"like bishops", "6bk/8/8/8/8/8/8/KB6 w - -", "", "1/2-1/2", InsufficientMaterial, NotOver},
		{"unlike bishops", "5b1k/8/8/8/8/8/8/KB6 w - -", "", "*", NotOver, NotOver},
		{"two knights", "7k/8/8/8/8/8/8/KNN5 w - -", "", "*", NotOver, NotOver},
		{"twofold", startFEN, shuffle, "*", NotOver, NotOver},
		{"threefold", startFEN, shuffle + shuffle, "*", NotOver, ThreefoldRepetition},
		{"fivefold", startFEN, strings.Repeat(shuffle, 4), "1/2-1/2", FivefoldRepetition, ThreefoldRepetition},
		{"castling right lost", "4k3/8/8/8/8/8/8/4K2R w K -", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", "*", NotOver, NotOver},
		{"en passant lost", startFEN, "e4 a6 e5 d5 " + shuffle + shuffle, "*", NotOver, NotOver},
		{"no en passant to lose", startFEN, "e4 e5 " + shuffle + shuffle, "*", NotOver, ThreefoldRepetition},
		{"99 plies", "7k/8/8/8/8/8/8/KR6 w - - 99 80", "", "*", NotOver, NotOver},
		{"100 plies", "7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "*", NotOver, FiftyMoves},
		{"150 plies", "7k/8/8/8/8/8/8/KR6 w - - 149 80", "Rb2", "1/2-1/2", SeventyFiveMoves, FiftyMoves},
		{"mate comes first", "7k/8/6K1/8/8/8/8/1R6 w - - 149 80", "Rb8", "1-0", Checkmate, NotOver},
	} {
		game := playGame(t, tc.fen, tc.moves)
		if o := game.Outcome(); o.String() != tc.result || o.Reason != tc.reason || game.ClaimableDraw() != tc.claim {
			t.Errorf("%s: got %v by %v, claim %v", tc.name, o, o.Reason, game.ClaimableDraw())
		}
	}
}

func TestAnIllegalMoveLeavesTheGameAlone(t *testing.T) {
	game := playGame(t, startFEN, "e4")
	if err := game.Play(game.Moves()[0]); !errors.Is(err, ErrIllegalMove) || movetext(game) != "1. e4 *" {
		t.Errorf("got %v and %s", err, movetext(game))
	}
}

func TestUndoTakesBackAMoveWithItsAnnotations(t *testing.T) {
	game := readOne(t, "{a} 1. f3 {b} e5 2. g4 Nc6 $4 {c} (2... Qh4#) *")
	game.Undo()
	p := game.Position()
	mate, _ := p.ParseSAN("Qh4")
	if err := game.Play(mate); err != nil || movetext(game) != "{a} 1. f3 {b} 1... e5 2. g4 Qh4# 0-1" {
		t.Errorf("got %s, %v", movetext(game), err)
	}
	undone := 0
	for game.Undo() {
		undone++
	}
	if undone != 4 || game.Position() != Start() {
		t.Errorf("%d moves undone, to %s", undone, finalFEN(game))
	}
}

func TestAHeldSliceOutlivesUndoAndPlay(t *testing.T) {
	game := playGame(t, startFEN, "e4 e5 Nf3")
	moves, positions := game.Moves(), game.Positions()
	last := game.Position()
	game.Undo()
	if err := game.Play(newMove(D2, D4)); err != nil || moves[2].String() != "g1f3" || positions[3] != last {
		t.Errorf("got %v, %s, %v", moves, positions[3].FEN(), err)
	}
}

func TestTheZeroGameIsANewGame(t *testing.T) {
	var game Game
	if game.Undo() || game.Position() != Start() || len(game.Positions()) != 1 || game.Outcome() != (Outcome{}) ||
		game.ClaimableDraw() != NotOver || game.Variations(1) != nil || game.PGN() != NewGame(Start()).PGN() {
		t.Errorf("got %v", game)
	}
	game.SetComment(0, "new")
	if err := game.Play(newMove(E2, E4)); err != nil || movetext(&game) != "{new} 1. e4 *" || game.Positions()[0] != Start() {
		t.Errorf("got %v, %v", game, err)
	}
}

func TestSetComment(t *testing.T) {
	game := readOne(t, "1. e4 {old} e5 {old}")
	if !game.SetComment(1, " two\nlines} ") || !game.SetComment(2, "") || game.SetComment(3, "x") || game.SetComment(-1, "x") {
		t.Error("the plies are not 0 to 2")
	}
	if got := movetext(game); got != "1. e4 {two lines)} 1... e5 *" {
		t.Errorf("got %s", got)
	}
}

func TestSetTag(t *testing.T) {
	game := NewGame(Start())
	for _, set := range []tag{{"White", "old"}, {"White", "a\nb"}, {"Site", "x"}, {"Site", ""}, {"Result", "0-1"}} {
		if err := game.SetTag(set.name, set.value); err != nil {
			t.Error(err)
		}
	}
	for _, set := range []tag{{"", "x"}, {"Two words", "x"}, {"_x", "x"}, {"FEN", kiwipete}, {"Result", "won"}} {
		if err := game.SetTag(set.name, set.value); !errors.Is(err, ErrInvalidPGN) {
			t.Errorf("%v: got %v", set, err)
		}
	}
	if got := maps.Collect(game.Tags()); !maps.Equal(got, map[string]string{"White": "a b", "Result": "0-1"}) {
		t.Errorf("tags %v", got)
	}
	for name := range game.Tags() {
		if name != "White" {
			t.Errorf("the first tag is %s", name)
		}
		break
	}
}

func TestACloneSharesNoChange(t *testing.T) {
	const text = `[White "A"] {Start} 1. e4 $1 {Good} (1. d4 d5) e5 2. Nf3 *`
	for changed := range 2 {
		games := [2]*Game{readOne(t, text)}
		games[1] = games[0].Clone()
		g := games[changed]
		g.Undo()
		m, _ := g.Position().ParseSAN("Nc3")
		g.SetComment(1, "Bad")
		if g.Play(m) != nil || g.SetTag("White", "B") != nil {
			t.Fatal("cannot change the game")
		}
		if got, want := games[1-changed], readOne(t, text); got.PGN() != want.PGN() || got.Position() != want.Position() {
			t.Errorf("the other game became\n%v", got)
		}
	}
	if got := new(Game).Clone().Position(); got != Start() {
		t.Errorf("the zero game's clone starts from\n%v", got)
	}
}

// The model is a plain list of moves, which is replayed for every answer.
func TestWhatWasHandedOutNeverChanges(t *testing.T) {
	type held struct {
		moves, wantMoves []Move
		positions        []Position
	}
	replay := func(moves []Move) []Position { return (&line{moves: moves}).replay(new(Start())) }
	for seed := range uint64(20) {
		rng, game := rand.New(rand.NewPCG(seed, 0)), new(Game)
		var model []Move
		var all []held
		for range 300 {
			switch legal, choice := game.Position().LegalMoves(), rng.IntN(20); {
			case choice < 10 && len(legal) > 0:
				model = append(slices.Clone(model), legal[rng.IntN(len(legal))])
				if err := game.Play(model[len(model)-1]); err != nil {
					t.Fatal(err)
				}
			case choice < 17:
				if game.Undo() {
					model = model[:len(model)-1]
				}
			case choice < 19:
				all = append(all, held{game.Moves(), model, game.Positions()})
			default:
				game = game.Clone()
			}
			if want := replay(model)[len(model)]; game.Position() != want {
				t.Fatalf("seed %d: %v led to %s", seed, model, finalFEN(game))
			}
		}
		for _, h := range all {
			if !slices.Equal(h.moves, h.wantMoves) || !slices.Equal(h.positions, replay(h.wantMoves)) {
				t.Fatalf("seed %d: %v became %v, or its positions changed", seed, h.wantMoves, h.moves)
			}
		}
	}
}

func TestAnAssignedCopyOutlivesUndoAndPlay(t *testing.T) {
	game := playGame(t, startFEN, "e4 e5")
	var copies []Game
	for _, to := range []Square{C5, C6} {
		copies = append(copies, *game)
		if !game.Undo() || game.Play(newMove(C7, to)) != nil {
			t.Fatal("cannot change the game")
		}
	}
	for i, want := range []string{"1. e4 e5 *", "1. e4 c5 *"} {
		if got := movetext(&copies[i]); got != want {
			t.Errorf("%s became %s", want, got)
		}
	}
}

func TestRepetitionsCountAcrossAnUndo(t *testing.T) {
	game := playGame(t, startFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 e5")
	game.Undo()
	for _, m := range []Move{newMove(G8, F6), newMove(F3, G1), newMove(F6, G8)} {
		if game.ClaimableDraw() != NotOver || game.Play(m) != nil {
			t.Fatalf("a claim, or an illegal move, at %v", m)
		}
	}
	if got := game.ClaimableDraw(); got != ThreefoldRepetition {
		t.Errorf("the claim is %v", got)
	}
}

func TestManyMayReadAGameAtOnce(t *testing.T) {
	game := playGame(t, startFEN, "e4 e5")
	game.Undo()
	_ = game.Play(newMove(C7, C5))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if got := fmt.Sprint(game.Moves()); got != "[e2e4 c7c5]" || game.Positions()[2] != game.Position() {
				t.Errorf("got %s", got)
			}
		})
	}
	readers.Wait()
}
