package search

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"tabiya/movegen"
)

// In these tests the clock is synctest's. It stands still while the engine
// thinks, and moves only when the test sleeps.

// timedSearch lets time pass once, as the search reports that depth.
func timedSearch(t *testing.T, fen string, limits Limits, depth int, passes time.Duration) (result Result) {
	e := engineWith(t, Options{})
	synctest.Test(t, func(t *testing.T) {
		result = e.Search(t.Context(), gameOf(t, fen), limits, func(info Info) {
			if info.PV != nil && info.Depth == depth {
				time.Sleep(passes)
				passes = 0
			}
		})
	})
	return result
}

// limitsOf returns the soft and the hard limit that a search sets itself.
func limitsOf(t *testing.T, options Options, limits Limits) (soft, hard time.Duration) {
	limits.Depth = 1
	result, _ := searchOf(t, engineWith(t, options), gameOf(t, middlegame), limits)
	return result.SoftLimit, result.HardLimit
}

func TestNoIterationStartsAfterTheSoftLimit(t *testing.T) {
	limits := Limits{Depth: 4, Clock: &Clock{Remaining: time.Minute}}
	soft, _ := limitsOf(t, Options{}, limits)
	for passes, want := range map[time.Duration]int{soft / 10: 4, soft: 1} {
		if result := timedSearch(t, middlegame, limits, 1, passes); result.Depth != want || result.Time != passes {
			t.Errorf("with %v of %v gone, reached depth %d in %v", passes, soft, result.Depth, result.Time)
		}
	}
}

func TestTimeManagerScalesTheSoftLimitOfAnEasyMove(t *testing.T) {
	// One move to look at, which never changes and takes all the nodes: mate in three.
	const fen = "1k6/8/8/2K5/8/8/8/6R1 w - -"
	limits := Limits{Depth: 16, Clock: &Clock{Remaining: time.Minute}, Moves: []movegen.Move{moveOf(t, gameOf(t, fen), "c5c6")}}
	soft, _ := limitsOf(t, Options{}, limits)
	scaled := (&timeManager{winScore: 100, average: mateIn(5), stability: 9, effort: 1, depth: 14}).softLimit(soft)
	if result := timedSearch(t, fen, limits, 14, (soft+scaled)/2); result.Depth == 14 != (scaled < soft) || scaled == soft {
		t.Errorf("halfway from %v to %v, reached depth %d", scaled, soft, result.Depth)
	}
}

// pollHook runs a function whenever the search looks for a stop.
type pollHook struct {
	context.Context
	hook func()
}

func (c pollHook) Err() error {
	c.hook()
	return c.Context.Err()
}

// endsAtOnce calls act in the middle of a long iteration, and reports whether the
// search then ends without finishing it.
func endsAtOnce(t *testing.T, limits Limits, act func()) bool {
	// With every move a line, each iteration takes many polls.
	e, polls := engineWith(t, Options{MultiPV: 50}), -1
	limits.Depth = 4
	var result Result
	synctest.Test(t, func(t *testing.T) {
		ctx := pollHook{t.Context(), func() {
			if polls >= 0 {
				polls++
			}
			if polls == 3 {
				act()
			}
		}}
		result = e.Search(ctx, gameOf(t, middlegame), limits, func(info Info) {
			if info.Depth == limits.Depth-1 && polls < 0 {
				polls = 0
			}
		})
	})
	return result.Depth < limits.Depth && polls < 6
}

func TestHardLimitInterruptsAnIteration(t *testing.T) {
	for _, limits := range []Limits{{Clock: &Clock{Remaining: time.Minute}}, {MoveTime: time.Second}} {
		_, hard := limitsOf(t, Options{}, limits)
		for passes, want := range map[time.Duration]bool{hard - 1: false, hard: true} {
			if got := endsAtOnce(t, limits, func() { time.Sleep(passes) }); got != want {
				t.Errorf("with %v of %v gone, ending is %v", passes, hard, got)
			}
		}
	}
}

func TestHardLimitCountsFromThePonderHit(t *testing.T) {
	_, hard := limitsOf(t, Options{}, Limits{Clock: &Clock{Remaining: time.Minute}})
	synctest.Test(t, func(t *testing.T) {
		hit := make(chan struct{})
		j := newJob(t.Context(), gameOf(t, middlegame), Limits{Clock: &Clock{Remaining: time.Minute}, PonderHit: hit}, 0)
		time.Sleep(time.Hour)
		close(hit)
		for _, passes := range []time.Duration{0, hard - 1} {
			if time.Sleep(passes); j.mustStop() {
				t.Errorf("stopped %v after the hit", passes)
			}
		}
		if time.Sleep(time.Nanosecond); !j.mustStop() {
			t.Errorf("went on %v after the hit", hard)
		}
	})
}

func TestThreeHardMovesLeaveAQuarterOfTheClock(t *testing.T) {
	clock := Clock{Remaining: time.Minute}
	for range 3 {
		_, hard := limitsOf(t, Options{}, Limits{Clock: &clock})
		clock.Remaining -= hard
	}
	if clock.Remaining < time.Minute/4 {
		t.Errorf("%v is left of a minute", clock.Remaining)
	}
}

func TestIncrementAndControlAddTimeAndOverheadTakesIt(t *testing.T) {
	softFor := func(overhead time.Duration, clock Clock) time.Duration {
		clock.Remaining = time.Minute
		soft, _ := limitsOf(t, Options{MoveOverhead: overhead}, Limits{Clock: &clock})
		return soft
	}
	plain := softFor(0, Clock{})
	increment, control, overhead := softFor(0, Clock{Increment: time.Second}), softFor(0, Clock{MovesToGo: 3}), softFor(time.Second, Clock{})
	if increment <= plain || control <= plain || overhead >= plain {
		t.Errorf("%v, with an increment %v, before a control %v, with overhead %v", plain, increment, control, overhead)
	}
}
