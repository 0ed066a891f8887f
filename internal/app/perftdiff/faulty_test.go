package perftdiff

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tabiya/internal/bitboard"
	"tabiya/movegen"
)

// TestMain lets the test program stand in for an engine with a planted fault:
// "PROGRAM faulty FAULT" speaks UCI, and with more arguments it is a script.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "faulty" {
		os.Exit(m.Run())
	}
	e := faultyEngine{fault: os.Args[2]}
	if args := os.Args[3:]; len(args) > 0 {
		e.setUp(args[1], strings.Join(args[2:], ""))
		e.divide(args[0], "%s %d\n", "\n%d\n")
	} else {
		e.speakUCI()
	}
	// Unlike a return, this does not wait a second under the race detector.
	syscall.Exit(0)
}

type faultyEngine struct {
	fault   string
	variant movegen.Variant
	pos     movegen.Position
	// staleRight is White's right to castle short after its rook is captured.
	staleRight bool
}

func (e *faultyEngine) speakUCI() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && lines.Text() != "quit"; {
		if position, ok := strings.CutPrefix(lines.Text(), "position fen "); ok {
			fen, moves, _ := strings.Cut(position, " moves ")
			e.setUp(fen, moves)
		} else if depth, ok := strings.CutPrefix(lines.Text(), "go perft "); ok {
			e.divide(depth, "%s: %d\r\n", "\r\nNodes searched: %d\r\n\r\n")
		} else if lines.Text() == "setoption name UCI_Chess960 value true" {
			e.variant = movegen.Chess960
		} else if lines.Text() == "uci" && e.fault != "mute" {
			fmt.Println("id name Faulty 2\nuciok")
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (e *faultyEngine) setUp(fen, moves string) {
	e.pos, e.staleRight = must(movegen.ParseFEN(fen, e.variant)), false
	for text := range strings.FieldsSeq(moves) {
		*e = e.after(must(e.pos.ParseUCI(text)))
	}
}

func (e faultyEngine) after(m movegen.Move) faultyEngine {
	const h1 = 7
	e.staleRight = e.staleRight || e.fault == "stale-right" && e.pos.Turn() == movegen.Black && m.To() == h1 && e.pos.Castling().Has(h1)
	e.pos.MakeInto(&e.pos, m)
	return e
}

func (e *faultyEngine) divide(depth, branchFormat, totalFormat string) {
	e.misbehave(depth)
	var total uint64
	for _, branch := range e.branches(must(strconv.Atoi(depth))) {
		if e.fault == "miscount" && depth == "2" && branch.Move == "e2e4" {
			branch.Nodes++
		}
		fmt.Printf(branchFormat, branch.Move, branch.Nodes)
		total += branch.Nodes
	}
	if e.fault == "narrow-total" {
		total %= 256
	}
	fmt.Printf(totalFormat, total)
}

func (e *faultyEngine) misbehave(depth string) {
	switch e.fault {
	case "crash":
		if depth == "2" {
			fmt.Fprintln(os.Stderr, "index out of range")
			os.Exit(3)
		}
	case "search":
		fmt.Println("bestmove e2e4")
	case "total-only":
		fmt.Println("Nodes: 20")
	case "flood":
		fmt.Print(strings.Repeat("e2e4: 1\n", 5000))
	case "hang-with-child":
		child := exec.Command(os.Args[0], "faulty", "hang", "1", fen(e.pos))
		child.Stdout = os.Stdout
		_ = must(0, child.Start())
		fmt.Printf("processes %d and %d\nbestmove 0000\n", os.Getpid(), child.Process.Pid)
		fallthrough
	case "hang":
		fmt.Println("Unknown command")
		time.Sleep(time.Minute)
	}
}

func (e *faultyEngine) branches(depth int) (branches []Branch) {
	for _, m := range e.pos.AppendMoves(nil, movegen.AllMoves) {
		branch := Branch{e.pos.UCI(m), 1}
		if depth > 1 {
			child := e.after(m)
			branch.Nodes = 0
			for _, below := range child.branches(depth - 1) {
				branch.Nodes += below.Nodes
			}
		}
		if e.fault != "no-bishop-promotion" || m.Promotion() != movegen.Bishop {
			branches = append(branches, branch)
		}
		if e.fault == "en-passant-twice" && m.IsEnPassant() {
			branches = append(branches, branch)
		}
	}
	// An illegal move cannot be made, but the first depth to show it is the last
	// that is asked for.
	for _, text := range e.candidates() {
		if !slices.ContainsFunc(branches, func(b Branch) bool { return b.Move == text }) {
			branches = append(branches, Branch{text, 1})
		}
	}
	return branches
}

// candidates returns the moves that the fault lets through untested.
func (e *faultyEngine) candidates() (moves []string) {
	const e1, f1, g1, h1 = 4, 5, 6, 7
	pos, us := &e.pos, e.pos.Turn()
	roomToCastle := us == movegen.White && pos.King(us) == e1 && pos.Checkers() == 0 &&
		!pos.Occupied().Has(f1) && !pos.Occupied().Has(g1) && pos.Attackers(movegen.Black, g1) == 0
	if roomToCastle && (e.fault == "castle-through-check" && pos.Castling().Has(h1) ||
		e.staleRight && pos.Attackers(movegen.Black, f1) == 0) {
		moves = append(moves, "e1g1")
	}
	if target, _ := pos.EnPassant(); e.fault == "pinned-en-passant" && target != movegen.NoSquare && pos.Checkers() == 0 {
		for b := bitboard.PawnAttacks(uint8(us.Other()), target) & pos.Pieces(us, movegen.Pawn); b != 0; b &= b - 1 {
			moves = append(moves, bitboard.First(b).String()+target.String())
		}
	}
	return moves
}
