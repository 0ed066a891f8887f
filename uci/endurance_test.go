package uci

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

var enduranceCommands = flag.Int("commands", 2000, "how many random commands to send")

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
