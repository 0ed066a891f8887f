package perftdiff

import (
	"fmt"
	"strings"
)

// Cause is the part of an engine that is at fault.
type Cause string

// The causes.
const (
	// Generator lists the wrong moves, even from a FEN.
	Generator Cause = "generator"
	// MakeMove leaves a position from which the wrong moves are listed.
	MakeMove Cause = "make-move"
	// Counting gives a wrong number for a move, though all below it is right.
	Counting Cause = "counting"
	// Total is not the sum of the counts of the moves.
	Total Cause = "total"
)

// Fault is where an engine goes wrong.
type Fault struct {
	Cause Cause `json:"cause"`
	// The shallowest count that differs.
	Depth    int    `json:"depth"`
	Counted  uint64 `json:"counted"`
	Expected uint64 `json:"expected"`
	// The moves from Start to FEN, the position that shows the fault.
	Start string   `json:"start"`
	Moves []string `json:"moves"`
	FEN   string   `json:"fen"`

	Missing  []string `json:"missing,omitempty"`
	Illegal  []string `json:"illegal,omitempty"`
	Repeated []string `json:"repeated,omitempty"`
	// Move is the one that is made or counted wrongly, and Before is the
	// position that it is made in.
	Move   string `json:"move,omitempty"`
	Before string `json:"before,omitempty"`

	diagram string
	last    *difference
}

func (f *Fault) describe(line Line, diff *difference) {
	pos := line.End()
	f.Start, f.Moves, f.FEN = fen(line.Start), line.moveTexts(), fen(pos)
	f.Missing, f.Illegal, f.Repeated = diff.missing, diff.illegal, diff.repeated
	f.diagram, f.last = pos.String(), diff
	switch {
	case !diff.listIsRight():
		f.Cause = Generator
	case diff.miscounted != nil:
		f.Cause, f.Move, f.Before = Counting, pos.UCI(diff.miscounted.move), f.FEN
	default:
		f.Cause = Total
	}
}

// String returns a report for the engine's author.
func (f *Fault) String() string {
	var report strings.Builder
	row := func(label string, words ...string) {
		if len(words) > 0 {
			fmt.Fprintf(&report, "%-14s%s\n", label+":", strings.Join(words, " "))
		}
	}
	fmt.Fprintf(&report, "The engine goes wrong at depth %d: it counts %d, and the right count is %d.\n\n",
		f.Depth, f.Counted, f.Expected)
	if len(f.Moves) > 0 {
		row("From", f.Start)
		row("Moves", f.Moves...)
	}
	row("FEN", f.FEN)
	fmt.Fprintf(&report, "\n%s\n\n", f.diagram)
	row("Missing", f.Missing...)
	row("Illegal", f.Illegal...)
	row("Listed twice", f.Repeated...)
	return report.String() + f.verdict()
}

func (f *Fault) verdict() string {
	switch f.Cause {
	case MakeMove:
		return fmt.Sprintf("\nFrom that FEN alone the engine lists the right moves, so its make-move is at fault.\n"+
			"It goes wrong in making %s in %s", f.Move, f.Before)
	case Counting:
		return fmt.Sprintf("At depth %d here the engine counts %d under %s, and the right count is %d.\n"+
			"Asked about the position after that move, it finds nothing different.\n"+
			"Look at its unmake-move, its hash table and its counting of the last ply.",
			f.last.depth, f.last.miscounted.theirs, f.Move, f.last.miscounted.ours)
	case Total:
		return fmt.Sprintf("At depth %d here the count of every move is right, but the engine adds them up to %d, not %d.",
			f.last.depth, f.last.theirTotal, f.last.ourTotal)
	default:
		return "\nThat FEN alone shows the fault: look at the engine's move generator, and its FEN reader."
	}
}
