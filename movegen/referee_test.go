package movegen

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

var refereedGames = flag.Int("games", 200, "how many random games to compare with python-chess")

// pythonScript prepares to run a file of the scripts folder.
func pythonScript(t *testing.T, name string, args ...string) *exec.Cmd {
	t.Helper()
	script := filepath.Join(testenv.Root(t), "scripts", name)
	return exec.CommandContext(t.Context(), testenv.Python(t), append([]string{script}, args...)...)
}

func TestRandomGamesAgreeWithPythonChess(t *testing.T) {
	t.Parallel()
	games := *refereedGames
	if testing.Short() {
		games /= 10
	}
	referee := pythonScript(t, "check_rules.py")
	account, writer := io.Pipe()
	referee.Stdin = account
	go func() {
		out := bufio.NewWriter(writer)
		for seed := 0; seed < games && out.Flush() == nil; seed++ {
			describeGame(out, randomGame(uint64(seed)))
		}
		writer.CloseWithError(out.Flush())
	}()
	report, err := referee.CombinedOutput()
	account.CloseWithError(err)
	if err != nil || !strings.Contains(string(report), fmt.Sprintf("games: %d", games)) {
		t.Fatalf("%v\n%s", err, report)
	}
	t.Logf("\n%s", report)
}

// describeGame writes what check_rules.py reads. SAN is slow in Python, so
// only one position in sixteen has it for more than the move played.
func describeGame(out io.Writer, played *Game) {
	game := NewGame(played.Positions()[0])
	fmt.Fprintln(out, [2]string{"standard", "chess960"}[game.Positions()[0].Variant()])
	for _, move := range append(played.Moves(), NoMove) {
		p := game.Position()
		var legal, sans []string
		moveText := ""
		for _, m := range p.AppendMoves(nil, AllMoves) {
			legal = append(legal, p.UCI(m))
			if m == move || p.Key()%16 == 0 {
				sans = append(sans, p.UCI(m)+"="+p.SAN(m))
			}
			if m == move {
				moveText = p.UCI(m)
			}
		}
		slices.Sort(legal)
		outcome := game.Outcome()
		fmt.Fprintf(out, "%s\t%v %v\t%v\t%s\t%s\t%s\n", p.FEN(), outcome, outcome.Reason, game.ClaimableDraw(),
			strings.Join(legal, " "), moveText, strings.Join(sans, " "))
		_ = game.Play(move) // refuses the final NoMove
	}
}

// randomGame plays until the rules end the game. Every fourth game is Chess960.
// Pure chance makes games long and alike, so most players like captures and
// special moves, and in time begin to shuffle or repeat themselves.
func randomGame(seed uint64) *Game {
	rng := rand.New(rand.NewPCG(seed, 1))
	start := Start()
	if seed%4 == 3 {
		start, _ = Start960(rng.IntN(960))
	}
	greed, patience := rng.Float64(), 20+rng.IntN(140)
	if seed%10 == 0 {
		patience = 1000
	}
	game := NewGame(start)
	for game.Outcome().Reason == NotOver {
		p := game.Position()
		moves := p.AppendMoves(nil, AllMoves)
		slices.SortFunc(moves, func(a, b Move) int { return strings.Compare(a.String(), b.String()) })
		switch ply := len(game.Moves()); {
		case ply > patience && seed%25 == 1:
			moves = preferring(moves, func(m Move) bool { return p.Captured(m) == NoKind && p.PieceAt(m.From()).Kind() != Pawn })
		case ply > patience:
			last := game.Moves()[ply-2]
			moves = preferring(moves, func(m Move) bool { return m.From() == last.To() && m.To() == last.From() })
		case rng.Float64() < greed:
			moves = preferring(moves, func(m Move) bool {
				return p.Captured(m) != NoKind || m.Promotion() != NoKind || m.IsCastling() || strings.HasSuffix(p.SAN(m), "#")
			})
		}
		if err := game.Play(moves[rng.IntN(len(moves))]); err != nil {
			panic(err)
		}
	}
	return game
}

// preferring returns the moves that are liked, or all if none is.
func preferring(moves []Move, liked func(Move) bool) []Move {
	if !slices.ContainsFunc(moves, liked) {
		return moves
	}
	return slices.DeleteFunc(moves, func(m Move) bool { return !liked(m) })
}
