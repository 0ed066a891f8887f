package syzygy

import (
	"os"
	"path/filepath"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func sharedFolder(tb testing.TB) string { return testenv.Shared(tb, "data/syzygy") }

// withFiveMen adds KBBvKN, in which the fifty-move rule spoils many a win.
func withFiveMen(tb testing.TB) string {
	return sharedFolder(tb) + string(os.PathListSeparator) + testenv.Shared(tb, "data/syzygy5")
}

func open(tb testing.TB, pathList string) *Tables {
	tb.Helper()
	tables, err := Open(pathList)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := tables.Close(); err != nil {
			tb.Error(err)
		}
	})
	return tables
}

func position(tb testing.TB, fen string) *movegen.Position {
	tb.Helper()
	p, err := movegen.ParseFEN(fen, movegen.Standard)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	return &p
}

func sharedFile(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(sharedFolder(tb), name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func write(tb testing.TB, path string, data []byte) {
	tb.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
}

// folderWith returns a new folder with copies of some of the shared files.
func folderWith(tb testing.TB, names ...string) string {
	tb.Helper()
	folder := tb.TempDir()
	for _, name := range names {
		write(tb, filepath.Join(folder, name), sharedFile(tb, name))
	}
	return folder
}

func legalMoves(game *movegen.Game) []movegen.Move {
	p := game.Position()
	return p.AppendMoves(nil, movegen.AllMoves)
}
