package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/cmdline"
	"tabiya/internal/engine/nnue"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func runLab(t *testing.T, wantStatus int, args ...string) (out, log string) {
	t.Helper()
	var stdout, stderr strings.Builder
	root := program()
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	if status := cmdline.Execute(t.Context(), root, args); status != wantStatus {
		t.Fatalf("lab %v: status %d, want %d\n%s", args, status, wantStatus, &stderr)
	}
	return stdout.String(), stderr.String()
}

func TestTinyGeneration(t *testing.T) {
	testenv.Long(t)
	games, network := t.TempDir(), filepath.Join(t.TempDir(), "tiny.nnue")
	runLab(t, 0, "selfplay", "--seed=1", "--threads=1", "--nodes=10", "--positions=6000", games)

	text, _ := runLab(t, 0, "export", games)
	if lines := strings.Count(text, "\n"); lines < 6000 || lines > 6600 || strings.Count(text, " | ") != 2*lines {
		t.Errorf("exported %d lines, starting %.200q", lines, text)
	}

	runLab(t, 0, "train", "--output", network, "--threads=1", "--width=32", "--epochs=8", "--batch=128", games)
	checkKnowsMaterial(t, network)

	next := t.TempDir()
	runLab(t, 0, "selfplay", "--seed=1", "--threads=1", "--nodes=10", "--positions=50", "--network", network, next)
	if nextText, _ := runLab(t, 0, "export", next); strings.HasPrefix(text, nextText) {
		t.Error("the new network played the same games")
	}
}

func checkKnowsMaterial(t *testing.T, network string) *nnue.Net {
	t.Helper()
	net, err := nnue.Load(network)
	if err != nil {
		t.Fatal(err)
	}
	for fen, sign := range map[string]int{
		"r1b1k1n1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1": 1,
		"r1b1k1n1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1": -1,
	} {
		p, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		if score := net.Evaluate(&p); sign*score < 200 {
			t.Errorf("%s scores %d", fen, score)
		}
	}
	return net
}

func TestTeachingGoesOnAfterAnInterruption(t *testing.T) {
	testenv.Long(t)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "seed"), []byte("1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"teach", "--teacher", testenv.Program(t, "stockfish"), "--threads=1", "--positions=16000", "--round-positions=8000",
		"--from=", "--width=32", "--inputs=pieces", "--buckets=1", "--children=3", "--reuse=10", "--batch=128", "--run-length=16", "--rate=0.005", folder,
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	root := program()
	root.SetErr(cancelAt{"0002.unfinished", cancel})
	if status := cmdline.Execute(ctx, root, args); status == 0 {
		t.Fatal("the interrupted run claims to be done")
	}
	first, err := nnue.Load(filepath.Join(folder, "network.nnue"))
	if err != nil {
		t.Fatal(err)
	}
	if _, log := runLab(t, 0, args...); strings.Contains(log, "epoch 1/") || strings.Contains(log, "0001") || !strings.Contains(log, "epoch 4/4") {
		t.Errorf("the second run did not go on from the first:\n%s", log)
	}
	last := checkKnowsMaterial(t, filepath.Join(folder, "network.nnue"))
	if start := movegen.Start(); first.Evaluate(&start) == last.Evaluate(&start) && first.Weights().Scale == last.Weights().Scale {
		t.Error("the network has not changed")
	}
	if _, log := runLab(t, 0, args...); strings.Contains(log, "epoch") {
		t.Errorf("a finished run trained again:\n%s", log)
	}
}

// cancelAt ends a context when a text is written.
type cancelAt struct {
	text   string
	cancel func()
}

func (c cancelAt) Write(p []byte) (int, error) {
	if strings.Contains(string(p), c.text) {
		c.cancel()
	}
	return len(p), nil
}

func TestBadArgumentsNameTheCause(t *testing.T) {
	empty := t.TempDir()
	for _, c := range []struct {
		status int
		cause  string
		args   []string
	}{
		{2, `unknown command "fly"`, []string{"fly"}},
		{2, "one folder", []string{"selfplay"}},
		{2, "0 nodes", []string{"selfplay", "--nodes=0", empty}},
		{1, "main.go: not a Tabiya network", []string{"selfplay", "--network=main.go", empty}},
		{2, "--output", []string{"train", empty}},
		{2, "width 48", []string{"train", "-o", "x", "--width=48", empty}},
		{2, "3 king buckets", []string{"teach", "--king-buckets=3", empty}},
		{2, "not one of [pieces threats tactics]", []string{"teach", "--inputs=pawns", empty}},
		{1, "built-in has width", []string{"teach", "--width=32", t.TempDir()}},
		{2, "0 children", []string{"teach", "--children=0", empty}},
		{1, "the teacher no-such-engine cannot be started", []string{"teach", "--from=", "--width=32", "--teacher=no-such-engine", t.TempDir()}},
		{1, "openings main.go: line", []string{"selfplay", "--openings=main.go", empty}},
		{2, "rate NaN", []string{"train", "-o", "x", "--rate=nan", empty}},
		{1, empty, []string{"train", "-o", "x", empty}},
		{1, "main.go: not a Tabiya shard", []string{"export", "main.go"}},
	} {
		if _, log := runLab(t, c.status, c.args...); !strings.Contains(log, c.cause) {
			t.Errorf("lab %v: got %q, want %q", c.args, log, c.cause)
		}
	}
}
