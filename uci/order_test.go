package uci

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestPipedCommandsKeepTheirOrder(t *testing.T) {
	tests := []struct {
		name        string
		input, want []string
	}{
		{"perft outlasts quit", []string{"go perft 3", "go perft 4", "isready", "quit", "go perft 1"}, []string{"Nodes searched: 8902", "Nodes searched: 197281", "readyok"}},
		{"quit ends a search", []string{"go depth 100", "quit"}, []string{"bestmove"}},
		{"the end of input ends an infinite one", []string{"go infinite"}, []string{"bestmove"}},
		{"and a ponder", []string{middlegame, "go ponder wtime 9999999"}, []string{"bestmove"}},
		{"stop ends all before it", []string{"go depth 100", "go depth 100", "stop", "isready"}, []string{"bestmove", "bestmove", "readyok"}},
		{"stop while idle is silent", []string{"stop", "ponderhit", "debug on", "# a comment", "isready"}, []string{"readyok"}},
		{"a stopped perft has no total", []string{"go perft 12", "stop"}, []string{"info string perft: stopped"}},
		{"position ends an infinite search", []string{"go infinite", mateInOne, "go depth 2"}, []string{"bestmove", "bestmove e1e8"}},
		{"an early ponderhit counts", []string{"go perft 4", mateInOne, "go ponder depth 2", "ponderhit"}, []string{"Nodes", "bestmove e1e8"}},
		{"untidy input", []string{"\ufeff" + mateInOne + "\r", "\r", "  GO\tDepth   3 \r"}, []string{"bestmove e1e8"}},
		{"depth zero", []string{"go perft 0"}, []string{"Nodes searched: 1"}},
		{"no legal move", []string{mateInOne + " moves e1e8", "go"}, []string{"bestmove (none)"}},
	}
	for _, tc := range tests {
		t.Run(tc.name, func(t *testing.T) { expectLines(t, piped(t, tc.input...), tc.want...) })
	}
}

func TestStopSparesALaterSearch(t *testing.T) {
	lines := piped(t, middlegame, "go infinite", "stop", "go depth 7")
	if last := lines[len(lines)-2]; !strings.HasPrefix(last, "info depth 7 ") {
		t.Errorf("the second search ended with %q", last)
	}
}

func TestIsReadyOvertakesARunningSearch(t *testing.T) {
	for _, search := range []string{"go infinite", "go ponder depth 1", "go infinite depth 1"} {
		c := connect(t)
		// The first isready is read while the perft still holds up the search.
		c.send(mateInOne, "go perft 5", search, "setoption name Hash value 2", "isready")
		expectLines(t, c.until("readyok"), "Nodes", "readyok")
		c.send("isready")
		expectLines(t, c.until("readyok"), "readyok")
		c.send("stop", "isready")
		expectLines(t, c.until("readyok"), "bestmove e1e8", "readyok")
	}
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestDeadClientEndsTheSession(t *testing.T) {
	in, keptOpen := io.Pipe()
	go func() { _, _ = io.WriteString(keptOpen, "go infinite\n") }()
	if err := Run(t.Context(), in, brokenPipe{}, Config{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error %v", err)
	}
}
