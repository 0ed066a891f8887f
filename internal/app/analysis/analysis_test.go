package analysis

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tabiya/movegen"
)

func TestChancesAreLichesss(t *testing.T) {
	// 50 + 50 * (2 / (1 + exp(-0.00368208 * cp)) - 1), worked out in Python.
	for centipawns, want := range map[int]Chances{0: 50, 100: 59.1, -300: 24.9, 1000: 97.5, 19990: 100, -31990: 0} {
		if got := (Value{Centipawns: centipawns}).Chances(); got != want {
			t.Errorf("%d: got %v, want %v", centipawns, got, want)
		}
	}
}

func TestAMateIsCountedFromEitherSideOfAMove(t *testing.T) {
	pool, err := NewPool(Settings{HashMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	start, _ := movegen.ParseFEN("7k/8/8/8/8/8/R7/1R2K3 w - -", movegen.Standard)
	game := movegen.NewGame(start)
	var lines []Line
	for range 4 {
		_ = pool.Do(t.Context(), func(e *Engine) { lines = append(lines, e.Search(t.Context(), game, Limit{Nodes: 30_000})) })
		_ = game.Play(lines[len(lines)-1].First())
	}
	for ply, want := range []string{"#2", "#-1", "#1", "#0"} {
		if got := lines[ply].Value.String(); got != want || len(lines[ply].Moves) != 3-ply {
			t.Errorf("ply %d: %v is %s, want %s", ply, lines[ply].Moves, got, want)
		}
		if ply == 3 {
			break
		}
		if behind := lines[ply+1].Behind(lines[ply].First()); behind.Value != lines[ply].Value || behind.Remaining().Mate != -lines[ply+1].Value.Mate {
			t.Errorf("ply %d: worked back to %+v, and searched to %+v", ply, behind, lines[ply])
		}
	}
}

func TestInOrderKeepsTheOrder(t *testing.T) {
	// The first item cannot end before the third has.
	third := make(chan struct{})
	results := InOrder(t.Context(), slices.Values([]int{1, 2, 3, 4, 5}), 3, func(_ context.Context, n int) int {
		switch n {
		case 1:
			<-third
		case 3:
			close(third)
		}
		return n * n
	})
	if got := slices.Collect(results); !slices.Equal(got, []int{1, 4, 9, 16, 25}) {
		t.Errorf("got %v", got)
	}
}

func TestInOrderDoesNotWaitForItemsThatNeverCome(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stalled := func(yield func(int) bool) {
		yield(7)
		<-t.Context().Done()
	}
	var got []int
	for n := range InOrder(ctx, stalled, 4, func(_ context.Context, n int) int { return n }) {
		got = append(got, n)
		cancel()
	}
	if !slices.Equal(got, []int{7}) {
		t.Errorf("got %v", got)
	}
}

func TestEachStopsWithItsContext(t *testing.T) {
	pool, err := NewPool(Settings{HashMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	begun, done := 0, 0
	err = pool.Each(ctx, 10, func(*Engine, int) {
		if begun++; begun == 3 {
			cancel()
		}
	}, func() { done++ })
	if !errors.Is(err, context.Canceled) || begun != 3 || done != 2 {
		t.Errorf("%d begun, %d done, error %v", begun, done, err)
	}
}

func TestAResultOwesNothingToEarlierTasks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, err := NewPool(Settings{HashMB: 1, OnDemand: true})
		if err != nil {
			t.Fatal(err)
		}
		search := func(start int) (line Line) {
			p, _ := movegen.Start960(start)
			if err := pool.Do(t.Context(), func(e *Engine) { line = e.Search(t.Context(), movegen.NewGame(p), Limit{Nodes: 5000}) }); err != nil {
				t.Fatal(err)
			}
			return line
		}
		want := search(518)
		for _, pause := range []time.Duration{0, 0, time.Hour} { // in which the engine is freed
			search(7)
			time.Sleep(pause)
			if got := search(518); !reflect.DeepEqual(got, want) {
				t.Errorf("after %v: got %v, want %v", pause, got, want)
			}
		}
	})
}

func TestATableIsNoLargerThanItsLimitCanUse(t *testing.T) {
	for _, tc := range []struct {
		limit      Limit
		hash, want int
	}{
		{Limit{}, 256, 16}, {Limit{}, 1, 1}, {Limit{}, 0, 0}, {Limit{Nodes: 1}, 256, 16},
		{Limit{Nodes: 200_000}, 256, 160}, {Limit{Nodes: 1<<64 - 1}, 256, 256}, {Limit{Depth: 5}, 256, 256},
	} {
		if got := (Settings{Limit: tc.limit, HashMB: tc.hash}).WithDefaultNodes(20_000); got.HashMB != tc.want {
			t.Errorf("%+v: got %d MB", tc, got.HashMB)
		}
	}
}
