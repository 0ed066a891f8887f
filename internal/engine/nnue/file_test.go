package nnue

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/movegen"
)

func mustEncode(tb testing.TB, w Weights) []byte {
	tb.Helper()
	data, err := w.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// patched returns a file with some bytes replaced and the checksum made good.
func patched(data []byte, offset int, patch ...byte) []byte {
	body := slices.Clone(data[:len(data)-crc32.Size])
	copy(body[offset:], patch)
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func writeFile(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.nnue")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoadReadsTheLargestNetwork(t *testing.T) {
	w := withRelations(randomWeights(MaxWidth, MaxBuckets, 60, 3, MaxBuckets-1), TacticInputs, 30)
	net, err := Load(writeFile(t, mustEncode(t, w)))
	if err != nil {
		t.Fatal(err)
	}
	start := movegen.Start()
	if got, want := net.Evaluate(&start), reference(w, &start); got != want || net.Width() != MaxWidth {
		t.Errorf("score %d at width %d, want %d", got, net.Width(), want)
	}
}

// The file, of random weights, and its scores were made from docs/network.md by
// a separate program. Users have such files, so neither may ever change.
func TestVersionOneKeepsItsScores(t *testing.T) {
	checkScores(t, "testdata/v1.nnue", map[string]int{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1":             -36,
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 1": -349,
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                            -395,
		"1k6/8/8/3q4/8/8/5PP1/6K1 b - - 0 1":                                   -343,
	})
}

// This one was made in the same way, and has two king buckets and threats.
func TestVersionTwoKeepsItsScores(t *testing.T) {
	checkScores(t, "testdata/v2.nnue", map[string]int{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": -520,
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                376,
		"1k6/p7/P7/3q4/5P2/8/4KPP1/8 b - - 0 1":                    -95,
	})
}

func checkScores(t *testing.T, path string, scores map[string]int) {
	net, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for fen, want := range scores {
		p, err := movegen.ParseFEN(fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		if got := net.Evaluate(&p); got != want {
			t.Errorf("%s: score %d, want %d", fen, got, want)
		}
	}
}

func TestLoadNamesFileAndCause(t *testing.T) {
	good := mustEncode(t, randomWeights(32, 1, 60))
	flipped := slices.Clone(good)
	flipped[1000] ^= 1
	for cause, path := range map[string]string{
		"not a Tabiya network":    writeFile(t, nil),
		"truncated in its header": writeFile(t, good[:12]),
		"truncated: 100 bytes":    writeFile(t, good[:100]),
		"longer than":             writeFile(t, append(slices.Clone(good), '\n')),
		"checksum":                writeFile(t, flipped),
		"format version 3":        writeFile(t, patched(good, 8, 3)),
		"in its header":           writeFile(t, good[:40]),
		"set of inputs 3":         writeFile(t, patched(good, 56, 3)),
		"17 king buckets":         writeFile(t, patched(good, 30, 16)),
		"width 33":                writeFile(t, patched(good, 12, 33)),
		"0 output buckets":        writeFile(t, patched(good, 16, 0)),
		"output weight 128":       writeFile(t, patched(good, 60+2*Features*32, 128, 0)),
		"not a regular file":      t.TempDir(),
		"file":                    filepath.Join(t.TempDir(), "missing"),
	} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want the path and %q", err, cause)
		}
	}
}

// FuzzDecode patches a good file, since random bytes never pass the checksum.
func FuzzDecode(f *testing.F) {
	good := mustEncode(f, randomWeights(32, 2, 60))
	f.Add(uint16(20), []byte{255, 255, 255, 255})
	f.Add(uint16(0), good[:24])
	f.Add(uint16(len(good)-16), []byte{0, 128, 255, 127, 255, 255, 255, 127})
	f.Fuzz(func(t *testing.T, offset uint16, patch []byte) {
		for _, data := range [][]byte{patch, patched(good, int(offset)%(len(good)-crc32.Size), patch...)} {
			net, err := Decode(data)
			if err != nil {
				continue
			}
			start := movegen.Start()
			want := net.Evaluate(&start)
			eachKernel(t, func(t *testing.T) {
				if got := net.Evaluate(&start); got != want || got < -MaxScore || got > MaxScore {
					t.Errorf("score %d, want %d and within bounds", got, want)
				}
			})
		}
	})
}

func TestTheSelfPlayNetworkLoadsAndKnowsMaterial(t *testing.T) {
	net, err := Load("selfplay.nnue")
	if err != nil {
		t.Fatal(err)
	}
	for turn, sign := range map[string]int{"w": 1, "b": -1} {
		p, err := movegen.ParseFEN("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR "+turn+" - - 0 1", movegen.Standard)
		if score := sign * net.Evaluate(&p); err != nil || score < 200 || score > 900 {
			t.Errorf("with %s to move, a knight is worth %d, error %v", turn, score, err)
		}
	}
}
