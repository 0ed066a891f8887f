package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"tabiya/internal/engine/wdl"
	"tabiya/movegen"
)

func TestBudgetNeverExceedsTheClock(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	random := func() time.Duration { return time.Duration(rng.Int64N(1<<rng.IntN(60))) - time.Millisecond }
	for range 100_000 {
		clock, overhead := Clock{Remaining: random(), Increment: random(), MovesToGo: rng.IntN(60) - 5}, time.Duration(rng.IntN(5000))*time.Millisecond
		if b := newBudget(&Limits{Clock: &clock}, overhead, 1+rng.IntN(200)); b.soft < 0 || b.soft > b.hard || b.hard > max(0, clock.Remaining-overhead) {
			t.Fatalf("%+v with overhead %v gets %+v", clock, overhead, b)
		}
	}
	if b := newBudget(&Limits{MoveTime: time.Second}, 30*time.Millisecond, 1); b != (budget{forever, 970 * time.Millisecond}) {
		t.Errorf("a move time gets %+v", b)
	}
}

func TestLongGameUsesMostOfTheClockAndNeverFlags(t *testing.T) {
	const overhead, lag = 10 * time.Millisecond, time.Millisecond
	for _, control := range []Clock{{Remaining: time.Minute}, {Remaining: 3 * time.Second, Increment: 30 * time.Millisecond}, {Remaining: 4 * time.Second, MovesToGo: 40}} {
		clock, given := control, control.Remaining
		for move := 1; move <= 200; move++ {
			b := clock.budget(overhead, move)
			if clock.Remaining -= min(b.hard, b.soft*3/2) + lag; clock.Remaining <= 0 {
				t.Fatalf("%+v: lost on time at move %d", control, move)
			}
			if move == 40 && clock.Remaining > given/2 {
				t.Errorf("%+v: %v left after 40 moves", control, clock.Remaining)
			}
			clock.Remaining, given = clock.Remaining+clock.Increment, given+clock.Increment
			if clock.MovesToGo--; clock.MovesToGo == 0 {
				clock.Remaining, clock.MovesToGo = clock.Remaining+control.Remaining, control.MovesToGo
			}
		}
	}
}

func TestLowClockKeepsAReserve(t *testing.T) {
	const overhead = 10 * time.Millisecond
	clock := Clock{Remaining: time.Second, Increment: overhead}
	for move := range 300 {
		clock.Remaining += clock.Increment - clock.budget(overhead, move).soft*3/2
	}
	if reserve := clock.Remaining - clock.budget(overhead, 300).hard; reserve < 10*overhead {
		t.Errorf("a stall of %v would lose on time", reserve)
	}
}

func TestShareOfTheClockGrowsWithTheMoveNumber(t *testing.T) {
	soft := func(movesToGo, move int) time.Duration {
		return (&Clock{Remaining: time.Minute, MovesToGo: movesToGo}).budget(0, move).soft
	}
	if soft(0, 1) >= soft(0, 20) || soft(0, 20) >= soft(0, 100) || soft(0, 100) != soft(0, 5000) {
		t.Errorf("moves 1, 20, 100 and 5000 get %v, %v, %v and %v", soft(0, 1), soft(0, 20), soft(0, 100), soft(0, 5000))
	}
	if soft(10, 1) != soft(10, 100) {
		t.Errorf("ten moves before a control, move 1 gets %v and move 100 gets %v", soft(10, 1), soft(10, 100))
	}
}

func TestTimeManagerSpendsMoreOnHardDecisions(t *testing.T) {
	softAfter := func(lastMove movegen.Move, lastScore Score, effort float64) time.Duration {
		p := timeManager{winScore: 100}
		for depth := 1; depth < 10; depth++ {
			p.update(&variation{moves: []movegen.Move{1}, depth: depth}, effort)
		}
		p.update(&variation{moves: []movegen.Move{lastMove}, score: lastScore, depth: 10}, effort)
		return p.softLimit(time.Second)
	}
	easy := softAfter(1, 0, 0.9)
	for name, hard := range map[string]time.Duration{
		"a new move": softAfter(2, 0, 0.9), "a falling score": softAfter(1, -40, 0.9), "close rivals": softAfter(1, 0, 0.3),
	} {
		if hard <= easy || easy >= time.Second {
			t.Errorf("%s gets %v, and an easy move %v", name, hard, easy)
		}
	}
}

func TestTimeManagerSpendsMostWhereTheResultIsInDoubt(t *testing.T) {
	root := gameOf(t, middlegame).Position()
	softAt := func(centipawns int) time.Duration {
		p, score := newTimeManager(&root), Score(wdl.Fitted().Score(centipawns, wdl.Material(&root)))
		for depth := 1; depth < 10; depth++ {
			p.update(&variation{moves: []movegen.Move{1}, score: score, depth: depth}, 0.5)
		}
		return p.softLimit(time.Second)
	}
	for _, rising := range [][]int{{0, 50, 100}, {300, 200, 100}} {
		for i, centipawns := range rising[1:] {
			if softAt(centipawns) <= softAt(rising[i]) || softAt(-centipawns) != softAt(centipawns) {
				t.Errorf("%d gets %v, its negative %v, and %d gets %v", centipawns, softAt(centipawns), softAt(-centipawns), rising[i], softAt(rising[i]))
			}
		}
	}
	if softAt(5000) != softAt(400) || softAt(5000) < softAt(100)/3 {
		t.Errorf("a won game gets %v, and an easily won one %v", softAt(400), softAt(5000))
	}
}

func TestIncrementsAreSpentAheadOnlyFromAFullClock(t *testing.T) {
	const increment = time.Second
	gain := func(remaining time.Duration, movesToGo int) time.Duration {
		with, without := Clock{Remaining: remaining, Increment: increment, MovesToGo: movesToGo}, Clock{Remaining: remaining, MovesToGo: movesToGo}
		return with.budget(0, 30).soft - without.budget(0, 30).soft
	}
	if full, low, beforeControl := gain(time.Minute, 0), gain(3*increment, 0), gain(time.Minute, 15); full <= increment || low >= increment || beforeControl >= increment {
		t.Errorf("an increment of %v adds %v to a full clock's move, %v to a low one's, and %v before a control", increment, full, low, beforeControl)
	}
}
