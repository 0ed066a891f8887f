package book

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

const startKey polyglotKey = 0x463b96181691fc9c

// code packs a move such as "e2e4" as the format does.
func code(move string) polyglotMove {
	square := func(name string) polyglotMove { return polyglotMove(name[0] - 'a' + 8*(name[1]-'1')) }
	return square(move)<<6 | square(move[2:])
}

func pack(records ...record) []byte {
	var data []byte
	for _, r := range records {
		data = binary.BigEndian.AppendUint64(data, uint64(r.key))
		data = binary.BigEndian.AppendUint16(data, uint16(r.move))
		data = binary.BigEndian.AppendUint16(data, r.weight)
		data = append(data, 0, 0, 0, 0)
	}
	return data
}

func writeBook(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my book.bin")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustOpen(t *testing.T, path string) *Book {
	t.Helper()
	b, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	return b
}

// The keys are the test data of the format's description.
func TestPublishedKeys(t *testing.T) {
	for moves, want := range map[string]polyglotKey{
		"":                        startKey,
		"e4":                      0x823c9b50fd114196,
		"e4 d5":                   0x0756b94461c50fb0,
		"e4 d5 e5":                0x662fafb965db29d4,
		"e4 d5 e5 f5":             0x22a48b5a8e47ff78,
		"e4 d5 e5 f5 Ke2":         0x652a607ca3f242c1,
		"e4 d5 e5 f5 Ke2 Kf7":     0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4":          0x3c8123ea7b067637,
		"a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		if got := keyOf(after(t, moves)); got != want {
			t.Errorf("after %q: got %016x, want %016x", moves, got, want)
		}
	}
}

func TestSpecialMoves(t *testing.T) {
	const castling = "4k3/pp6/8/7q/8/8/PP6/4K2R w K - 0 1"
	for _, c := range []struct{ name, fen, moves, record, want string }{
		{"castling as king takes rook", castling, "", "1996dcbd873398730107000100000000", "e1g1"},
		{"castling as the king's step", castling, "", "1996dcbd873398730106000100000000", "e1g1"},
		{"underpromotion", "8/1P6/8/8/8/5k2/8/K7 w - - 0 1", "", "2104aa8bb84a4c112c79000100000000", "b7b8b"},
		{"key with a pinned en-passant capture", "4r1k1/3p1ppp/8/4P3/5P2/8/QR6/4K3 b - - 0 30", "d5", "9e0d5b1deb85fcac024f000100000000", "b2h2"},
	} {
		data, err := hex.DecodeString(c.record)
		if err != nil {
			t.Fatal(err)
		}
		pos := playFrom(t, *mustParseFEN(t, c.fen, movegen.Standard), c.moves)
		if got := weights(t, mustOpen(t, writeBook(t, data)), pos); !maps.Equal(got, map[string]int{c.want: 1}) {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestRookMoveIsNotCastling(t *testing.T) {
	pos := mustParseFEN(t, "3k4/8/8/8/8/8/3K4/4R3 w - - 0 1", movegen.Standard)
	b := mustOpen(t, writeBook(t, pack(record{keyOf(pos), code("e1h1"), 1})))
	if got := weights(t, b, pos); !maps.Equal(got, map[string]int{"e1h1": 1}) {
		t.Errorf("got %v, want e1h1", got)
	}
}

func TestWhichRecordsCount(t *testing.T) {
	e4, d4 := record{startKey, code("e2e4"), 65535}, record{startKey, code("d2d4"), 2}
	below, above := record{startKey - 1, code("a2a3"), 1}, record{startKey + 1, code("h2h3"), 1}
	for name, c := range map[string]struct {
		data []byte
		want map[string]int
	}{
		"empty file":   {nil, nil},
		"absent":       {pack(below, above), nil},
		"first":        {pack(e4, d4, above), map[string]int{"e2e4": 65535, "d2d4": 2}},
		"last":         {pack(below, d4), map[string]int{"d2d4": 2}},
		"header text":  {append([]byte("\x00\x00\x00\x00\x00\x00\x00\x00@PG@\n1.0"), pack(d4)...), map[string]int{"d2d4": 2}},
		"repeated":     {pack(e4, e4), map[string]int{"e2e4": 131070}},
		"deleted":      {pack(record{startKey, code("e2e4"), 0}), nil},
		"no move":      {pack(record{startKey, 0, 1}), nil},
		"illegal":      {pack(record{startKey, code("e2e5"), 9}, record{startKey, code("e1h1"), 9}, d4), map[string]int{"d2d4": 2}},
		"no promotion": {pack(record{startKey, code("e2e4") | 4<<12, 1}, record{startKey, code("e2e4") | 7<<12, 1}), nil},
	} {
		b, start := mustOpen(t, writeBook(t, c.data)), after(t, "")
		if got := weights(t, b, start); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
		if move, err := b.Pick(start, seeded(1)); err != nil || (move != movegen.NoMove) != (len(c.want) > 0) {
			t.Errorf("%s: Pick gives %v, %v", name, move, err)
		}
	}
}

func TestOpenNamesFileAndCause(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing.bin")
	if _, err := Open(missing); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got error %v, want one that wraps fs.ErrNotExist", err)
	}
	for path, cause := range map[string]string{
		missing:                        "",
		t.TempDir():                    "not a regular file",
		writeBook(t, make([]byte, 17)): "17 bytes is not a multiple of 16",
		writeBook(t, pack(record{key: 2}, record{key: 1})): "record 2 is out of order",
		writeBook(t, []byte(repertoireText[:4096])):        "not a Polyglot book",
	} {
		_, err := Open(path)
		if err == nil || strings.Count(err.Error(), path) != 1 || !strings.Contains(err.Error(), cause) {
			t.Errorf("got error %v, want %s once and %q", err, path, cause)
		}
	}
}

func TestFileThatShrinksWhileOpen(t *testing.T) {
	path := writeBook(t, pack(record{startKey, code("e2e4"), 1}))
	b := mustOpen(t, path)
	if err := os.Truncate(path, 3); err != nil {
		t.Fatal(err)
	}
	if _, err := b.Moves(after(t, "")); err == nil || !strings.Contains(err.Error(), path+": the file has shrunk") {
		t.Errorf("got error %v", err)
	}
	if move, err := b.Pick(after(t, ""), seeded(1)); err == nil {
		t.Errorf("picked %v", move)
	}
}

// A hugeBook has 2^40 records, made on demand, with 1.e4 under startKey.
type hugeBook struct{ bytesRead int }

func (h *hugeBook) ReadAt(p []byte, offset int64) (int, error) {
	h.bytesRead += len(p)
	key := polyglotKey(offset/recordSize)<<24 | startKey&(1<<24-1)
	return io.ReadFull(bytes.NewReader(pack(record{key, code("e2e4"), 1})), p)
}

func TestHugeBookIsBarelyRead(t *testing.T) {
	var huge hugeBook
	file, err := newPolyglot("huge", &huge, recordSize<<40)
	if err != nil {
		t.Fatal(err)
	}
	if got := weights(t, &Book{file: file}, after(t, "")); got["e2e4"] != 1 || huge.bytesRead > 2048 {
		t.Errorf("got %v from %d bytes, want e2e4 from 2048 at most", got, huge.bytesRead)
	}
}

// walkScript prints the book's moves in 1,000 distinct positions, met on random
// walks that each end one position out of book.
const walkScript = `
import collections, json, random, sys, chess, chess.polyglot
random.seed(1)
found, board = {}, chess.Board()
with chess.polyglot.open_reader(sys.argv[1]) as reader:
    while len(found) < 1000:
        weights = collections.Counter()
        for entry in reader.find_all(board):
            weights[entry.move.uci()] += entry.weight
        found[board.epd(en_passant="fen")] = weights
        if weights:
            board.push_uci(random.choice(sorted(weights)))
        else:
            board.reset()
print(json.dumps(found))
`

func TestAgreesWithPythonChess(t *testing.T) {
	path := testenv.Shared(t, "data/polyglot/performance.bin")
	var positions map[string]map[string]int
	if err := json.Unmarshal([]byte(runPython(t, "-c", walkScript, path)), &positions); err != nil || len(positions) != 1000 {
		t.Fatalf("got %d positions and error %v", len(positions), err)
	}
	b := mustOpen(t, path)
	for fen, want := range positions {
		if got := weights(t, b, mustParseFEN(t, fen, movegen.Standard)); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", fen, got, want)
		}
	}
}

func FuzzPolyglot(f *testing.F) {
	start := after(f, "")
	f.Add(pack(record{0, 0, 0}, record{startKey, code("e2e4"), 1}, record{startKey, code("e1h1"), 7}))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := newPolyglot("fuzz", bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for _, entry := range mustMoves(t, &Book{file: file}, start) {
			if !start.IsLegal(entry.Move) || entry.Weight <= 0 {
				t.Errorf("got %v", entry)
			}
		}
	})
}
