package search

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

var repin = flag.Bool("repin", false, "rewrite the pinned games of Easy and Medium")

func TestEveryLevelTakesMateInOneAndALooseQueen(t *testing.T) {
	for fen, want := range map[string]string{
		"1k6/ppp5/8/8/8/P7/1PP5/1K2R3 w - -":                                 "e1e8",
		"6br/5Ppk/7p/8/8/8/8/1K6 w - -":                                      "f7f8n",
		"r1b1kb1r/pppp1ppp/2n2n2/4p1q1/4P3/2N2N2/PPPP1PPP/R1BQKB1R w KQkq -": "f3g5",
		"4k3/pp6/8/1r3q2/3N4/8/PP6/K2R4 w - -":                               "d4f5",
	} {
		for _, level := range []Level{Easy, Medium, Hard} {
			for seed := range uint64(scaled(24)) {
				result, _ := searchOf(t, engineWith(t, Options{Level: level, Seed: seed + 1}), gameOf(t, fen), Limits{Depth: 5})
				if result.Move.String() != want {
					t.Errorf("%v, seed %d: played %v in %s, want %s", level, seed+1, result.Move, fen, want)
				}
			}
		}
	}
}

func TestMediumAndHardFindEveryMateInTwo(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	medium, hard := engineWith(t, Options{Level: Medium, Seed: 1}), engineWith(t, Options{})
	for found := 0; found < scaled(24); {
		game := randomGame(rng, 30+rng.IntN(60))
		p := game.Position()
		if hasMate(&p, 1) || !hasMate(&p, 2) {
			continue
		}
		found++
		for _, e := range []*Engine{medium, hard} {
			result, _ := searchOf(t, e, game, Limits{Depth: 20, Nodes: 400_000})
			if !forcesMate(&p, result.Move, 2) || result.Score.String() != "mate 2" {
				t.Errorf("%v played %v (%v) in %s", e.options.Level, result.Move, result.Score, p.FEN())
			}
		}
	}
}

func TestOnlyEasyTakesAPoisonedPawn(t *testing.T) {
	testenv.Long(t)
	game := gameOf(t, "4k3/pp3ppp/4p3/3p4/8/8/PP3PPP/3QK3 w - -")
	for level, wantsIt := range map[Level]bool{Easy: true, Medium: false, Hard: false} {
		took := false
		for seed := range uint64(30) {
			result, _ := searchOf(t, engineWith(t, Options{Level: level, Seed: seed + 1}), game, Limits{Depth: 4})
			took = took || result.Move.String() == "d1d5"
		}
		if took != wantsIt {
			t.Errorf("%v took the pawn: %v", level, took)
		}
	}
}

func TestSeededGamesHaveOnlyLegalMoves(t *testing.T) {
	levels := []Level{Easy, Medium, Hard}
	for number := range scaled(72) {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			t.Parallel()
			start := movegen.Start()
			if number%4 == 3 {
				start, _ = movegen.Start960(13 * number)
			}
			white := engineWith(t, Options{Level: levels[number%3], Seed: uint64(number + 1)})
			black := engineWith(t, Options{Level: levels[number/3%3], Seed: uint64(number + 100)})
			playOut(t, movegen.NewGame(start), [2]*Engine{white, black}, Limits{Nodes: uint64(1000 + 20*number)}, 300)
		})
	}
}

func TestStrongerLevelsBeatEasy(t *testing.T) {
	testenv.Long(t)
	tests := []struct {
		level       Level
		games, wins int
	}{{Hard, 6, 5}, {Medium, 4, 3}}
	for _, tc := range tests {
		wins := 0
		for number := range tc.games {
			var players [2]*Engine
			strong := movegen.Color(number % 2)
			players[strong] = engineWith(t, Options{Level: tc.level, Seed: uint64(number + 1)})
			players[strong.Other()] = engineWith(t, Options{Level: Easy, Seed: uint64(number + 1)})
			switch outcome := playOut(t, movegen.NewGame(movegen.Start()), players, Limits{Depth: 4}, 400); {
			case outcome.Reason != movegen.Checkmate:
			case outcome.Winner == strong:
				wins++
			default:
				t.Errorf("%v lost game %d to Easy", tc.level, number)
			}
		}
		if wins < tc.wins {
			t.Errorf("%v won %d of %d games against Easy", tc.level, wins, tc.games)
		}
	}
}

// The weak levels must stay as beatable as they are, whatever happens to Hard.
func TestEasyAndMediumPlayTheirPinnedGames(t *testing.T) {
	testenv.Long(t)
	const path = "../testdata/pinned_games.txt"
	var games strings.Builder
	for seed, levels := range [][2]Level{{Easy, Easy}, {Easy, Medium}, {Medium, Easy}, {Medium, Medium}} {
		game := movegen.NewGame(movegen.Start())
		var players [2]*Engine
		for c, level := range levels {
			players[c] = engineWith(t, Options{Level: level, Seed: uint64(seed + 1)})
		}
		playOut(t, game, players, Limits{Depth: 3}, 80)
		fmt.Fprintln(&games, levels, "seed", seed+1, game.Moves())
	}
	if *repin {
		if err := os.WriteFile(path, []byte(games.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if pinned, err := os.ReadFile(path); err != nil || string(pinned) != games.String() {
		t.Errorf("the games differ from %s (%v):\n%s", path, err, games.String())
	}
}

func TestAnalysisIgnoresTheLevel(t *testing.T) {
	for _, options := range []Options{{Level: Easy}, {Elo: MinElo}} {
		result, _ := searchOf(t, engineWith(t, options), gameOf(t, "1k6/8/8/2K5/8/8/8/6R1 w - -"), Limits{Mate: 3})
		if result.Score.String() != "mate 3" {
			t.Errorf("%+v: scored %v", options, result.Score)
		}
	}
}
