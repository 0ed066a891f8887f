package protocol

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"testing"
	"testing/synctest"
	"time"

	"tabiya/internal/app/idle"
)

// useEveryEngine has a tab play, give a hint, judge a draw, analyse, review and judge a try.
func useEveryEngine(tb testing.TB) *tab {
	host := newHost(tb)
	host.config.Seed = 0 // with a seed, the opponent is kept
	p, _ := open(tb, host, fields{"level": "club", "color": "white"})
	p.load("1. f3 e5 2. g4 Qh4# 0-1")
	for n := ask[update](p, "review", nil, "game"); n.Game.Review == nil; {
		n = await[update](p, "game")
	}
	ask[position](p, "retry", fields{"ply": 2, "moves": []string{"h2h3"}}, "position")
	await[fields](p, "retry")
	ask[position](p, "analyse", fields{"ply": 3}, "position")
	ask[update](p, "new", fields{"level": "2800", "color": "white"}, "game")
	for n := ask[update](p, "play", fields{"move": "a2a3"}, "game"); len(n.Game.Plies) < 3; {
		n = await[update](p, "game")
	}
	ask[update](p, "hint", nil, "game")
	ask[update](p, "draw", nil, "game")
	p.games()
	return p
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// heapOfATab returns the megabytes that a second tab adds, just after its work and
// when idle. A table is not on the heap, but goes with its engine, which takes 4 MB there.
func heapOfATab(t *testing.T) (busy, rested float64) {
	synctest.Test(t, func(t *testing.T) {
		useEveryEngine(t) // which loads what all tabs share
		time.Sleep(idle.Awhile + time.Second)
		before := liveHeap()
		p := useEveryEngine(t)
		busy = float64(liveHeap()-before) / (1 << 20)
		time.Sleep(idle.Awhile + time.Second)
		rested = float64(liveHeap()-before) / (1 << 20)
		ask[update](p, "hint", nil, "game")
	})
	return busy, rested
}

func TestAnIdleTabKeepsNoEngine(t *testing.T) {
	if busy, rested := heapOfATab(t); busy < 10 || rested > 1 {
		t.Errorf("a tab has %.1f MB on the heap, and %.1f MB when idle", busy, rested)
	}
}

// residentMB returns the memory that the process has, on the heap and off it.
func residentMB(b *testing.B) float64 {
	var size, resident int
	text, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(text), &size, &resident); err != nil {
		b.Skip("only Linux says how much memory is resident")
	}
	return float64(resident*os.Getpagesize()) / (1 << 20)
}

// BenchmarkIdleTab opens a tab for each iteration, and then really waits.
func BenchmarkIdleTab(b *testing.B) {
	useEveryEngine(b).close() // which loads what all tabs share
	time.Sleep(idle.Briefly + time.Second)
	debug.FreeOSMemory()
	before := residentMB(b)
	for b.Loop() {
		useEveryEngine(b)
	}
	time.Sleep(idle.Awhile + 2*time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((residentMB(b)-before)/float64(b.N), "MB/tab")
}
