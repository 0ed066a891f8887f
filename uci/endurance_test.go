package uci

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"tabiya/movegen"
)

var (
	enduranceCommands = flag.Int("commands", 2000, "how many random commands to send")
	enduranceGames    = flag.Int("games", 4, "how many quick games to play")
)

func randomCommand(rng *rand.Rand) string {
	commands := []string{
		"stop", "stop", "stop", "ponderhit", "isready", "ucinewgame", "uci", "d", "eval", "nonsense", "",
		middlegame, mateInOne, "position startpos moves e2e4", "position startpos moves e2e5", mateInOne + " moves e1e8",
		"go infinite", "go ponder wtime 20 btime 20", "go depth 2", "go nodes 300", "go movetime 1", "go mate 1",
		"go wtime 15 btime 0", "go", "go depth 2 searchmoves a2a3 h2h3", "go perft 2", "go perft 9",
		fmt.Sprint("setoption name Hash value ", 1+rng.IntN(2)),
		fmt.Sprint("setoption name Threads value ", 1+rng.IntN(3)),
		fmt.Sprint("setoption name MultiPV value ", 1+rng.IntN(3)),
		fmt.Sprint("setoption name UCI_Chess960 value ", rng.IntN(2) == 0),
		fmt.Sprint("setoption name UCI_LimitStrength value ", rng.IntN(4) == 0),
		"setoption name Difficulty value " + []string{"Easy", "Medium", "Hard", "Hard"}[rng.IntN(4)],
	}
	return commands[rng.IntN(len(commands))]
}

func TestRandomCommandsGetOneAnswerForEachSearch(t *testing.T) {
	rng, c := rand.New(rand.NewPCG(10, 10)), connect(t)
	for sent := 0; sent < *enduranceCommands; {
		searches, readies := 0, 1
		for range 1 + rng.IntN(40) {
			line := randomCommand(rng)
			if strings.HasPrefix(line, "go") && !strings.Contains(line, "perft") {
				searches++
			} else if line == "isready" {
				readies++
			}
			c.send(line)
			if sent++; rng.IntN(8) == 0 {
				time.Sleep(time.Duration(rng.IntN(2000)) * time.Microsecond)
			}
		}
		// Unlike isready, help never overtakes, so it marks the end of the batch.
		c.send("stop", "isready", "help")
		lines := c.until("Tabiya is a chess engine")
		if got := [2]int{len(starting(lines, "bestmove")), len(starting(lines, "readyok"))}; got != [2]int{searches, readies} {
			t.Fatalf("after %d commands: %v answers to %d searches and %d isready", sent, got, searches, readies)
		}
	}
}

// playQuickGame plays both sides to the end, from the book, and returns the number of plies.
func playQuickGame(t *testing.T, c *client, rng *rand.Rand) int {
	game, position := new(movegen.Game), "position startpos moves"
	c.send("ucinewgame")
	for game.Outcome().Reason == movegen.NotOver && game.ClaimableDraw() == movegen.NotOver {
		c.send(position, fmt.Sprint("go wtime 60000 btime 60000 nodes ", 20+rng.IntN(100)))
		lines := c.until("bestmove")
		name := strings.Fields(lines[len(lines)-1])[1]
		m, err := game.Position().ParseUCI(name)
		if err != nil || game.Play(m) != nil {
			t.Fatalf("%s is not legal after %s", name, position)
		}
		position += " " + name
	}
	return len(game.Moves())
}

func TestGameAfterGameLeavesNothingBehind(t *testing.T) {
	inUse := func() (megabytes float64, goroutines int) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20), runtime.NumGoroutine()
	}
	rng, c := rand.New(rand.NewPCG(11, 11)), connect(t)
	plies := playQuickGame(t, c, rng)
	firstHeap, firstGoroutines := inUse()
	for range *enduranceGames - 1 {
		plies += playQuickGame(t, c, rng)
	}
	heap, goroutines := inUse()
	t.Logf("%d plies; the heap went from %.1f to %.1f MB, and the goroutines from %d to %d", plies, firstHeap, heap, firstGoroutines, goroutines)
	// The table for queen against rook may have come, and the last search's goroutine may not have gone.
	if heap > firstHeap+8 || goroutines > firstGoroutines+2 {
		t.Error("the engine grew")
	}
}
