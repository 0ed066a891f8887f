package cli

import (
	"strings"
	"testing"
)

// inNewHome keeps a test's games out of the real configuration folder.
func inNewHome(t *testing.T) {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
}

func TestPlayFlagsAreKeptWithTheGame(t *testing.T) {
	inNewHome(t)
	_, stderr, status := run(t, "a6\n", "play", "--level", "EASY", "--color", "black", "--clock", "90+0.5", "--chess960", "--seed", "3", "--ascii")
	if status != 0 || stderr != "" {
		t.Fatalf("status %d, errors %q", status, stderr)
	}
	stdout, _, _ := run(t, "y\n", "play")
	for _, want := range []string{"Chess960", "a6", "1:30:0", "You play Black, at level easy"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
}

func TestPlayRefusesBadArguments(t *testing.T) {
	inNewHome(t)
	for _, tc := range []struct {
		args, cause string
		status      int
	}{
		{"--level|399", "400 to 2800", 2},
		{"--depth|0", "depth", 2},
		{"--color|green", "white, black", 2},
		{"--clock|0+3", "such as 5+3", 2},
		{"--clock|5+-1", "such as 5+3", 2},
		{"--clock|1h30", "such as 5+3", 2},
		{"easy", "unexpected argument", 2},
		{"--load|a.pgn|--chess960", "--load cannot", 2},
		{"--load|no-such.pgn", "cannot load no-such.pgn", 1},
		{"--fen|8/8/8/8/8/8/8/8 w - -", "no king", 1},
		{"--fen|1rk5/pp6/8/8/8/8/PP6/1RK5 w Bb -", "add --chess960", 1},
	} {
		_, stderr, status := run(t, "", append([]string{"play"}, strings.Split(tc.args, "|")...)...)
		if status != tc.status || !strings.Contains(stderr, tc.cause) {
			t.Errorf("%s: status %d, errors %q", tc.args, status, stderr)
		}
	}
}
