package train

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/engine/nnue"
	"tabiya/internal/lab/shard"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// material is the function that the tests' networks should learn.
func material(p *movegen.Position) (score int) {
	for kind, value := range [...]int{movegen.Pawn: 100, 300, 300, 500, 900} {
		k := movegen.Kind(kind)
		score += value * (p.Pieces(p.Turn(), k).Count() - p.Pieces(p.Turn().Other(), k).Count())
	}
	return score
}

// randomGames returns drawn games of random moves, scored by material.
func randomGames(seed uint64, count int) (games []*shard.Game) {
	random := rand.New(rand.NewPCG(seed, 9))
	for number := range count {
		p, _ := movegen.Start960(random.IntN(960))
		g := &shard.Game{Number: uint32(number), Start: p, Result: shard.Draw}
		for len(g.Plies) < 120 && p.CountMoves() > 0 {
			moves := p.AppendMoves(nil, movegen.AllMoves)
			move := moves[random.IntN(len(moves))]
			g.Plies = append(g.Plies, shard.Ply{Move: move, Score: shard.Score(material(&p))})
			p.MakeInto(&p, move)
		}
		games = append(games, g)
	}
	return games
}

func (c Config) runsOf(games []*shard.Game) []run {
	pack := newPacker(c.wantedShape(), c.RunLength)
	for _, g := range games {
		c.pack(pack, g, nil)
	}
	return pack.appendRuns(nil)
}

func positionsOf(games []*shard.Game) (positions []movegen.Position) {
	for _, g := range games {
		for p := range g.Labelled() {
			positions = append(positions, *p)
		}
	}
	return positions
}

// taught gives each ply of some games three children, scored by material, and
// spoils the plies' own scores.
func taught(games []*shard.Game) []*shard.Game {
	random := rand.New(rand.NewPCG(5, 5))
	for _, g := range games {
		for i, p := range g.Positions() {
			moves := p.LegalMoves()
			for _, m := range []movegen.Move{moves[random.IntN(len(moves))], moves[0], g.Plies[i].Move} {
				child, _ := p.Play(m)
				g.Children = append(g.Children, shard.Child{Ply: i, Move: m, Score: shard.Score(material(&child) / 2)})
			}
			g.Plies[i].Score *= -1
		}
	}
	return games
}

// store returns a folder with a shard of some games.
func store(tb testing.TB, games []*shard.Game) []string {
	folder := tb.TempDir()
	out, err := shard.Open(folder, 1, nil)
	check(tb, err)
	for _, g := range games {
		check(tb, out.Append(g))
	}
	check(tb, out.Close())
	return []string{folder}
}

func indexOf(tb testing.TB, data []string) *shard.Index {
	var index shard.Index
	tb.Cleanup(index.Close)
	check(tb, index.Add(data, io.Discard))
	return &index
}

// testConfig stores some games, and returns a short run on them.
func testConfig(t *testing.T, games int) (c Config, data []string) {
	c = Defaults()
	c.Output = filepath.Join(t.TempDir(), "net")
	c.Width, c.Epochs, c.Batch, c.Threads = 32, 3, 256, 2
	return c, store(t, randomGames(1, games))
}

func shapeOf(width, kingBuckets, buckets int) shape {
	return shape{width, kingLayouts[kingBuckets], buckets, nnue.PieceInputs}
}

// eachKernel runs a test with the portable kernels, and the vector ones if any.
func eachKernel[T interface{ Run(string, func(T)) bool }](t T, test func(T)) {
	defer func(v, w bool) { vectorized, hasAVX512 = v, w }(vectorized, hasAVX512)
	if hasAVX512 {
		t.Run("avx512", test)
	}
	if hasAVX512 = false; vectorized {
		t.Run("avx2", test)
	}
	vectorized = false
	t.Run("portable", test)
}

// livelyModel has units that are off, active and saturated.
func livelyModel(s shape) *model {
	m, random := newModel(s, 1), rand.New(rand.NewPCG(2, 2))
	for _, b := range m.blocks {
		fillNormal(b.parameters, random, 0, 0.05/float64(1+s.inputs))
	}
	m.compose()
	return m
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	testenv.Long(t)
	c := Defaults()
	c.Width, c.Buckets, c.HoldOut, c.Threads, c.Exponent, c.Huber = 128, 2, 0, 2, 2.5, 0.3
	c.KingBuckets, c.TeacherScale = 2, 400
	data := c.runsOf(append(randomGames(2, 1), taught(randomGames(3, 1))...))
	eachKernel(t, func(t *testing.T) {
		tr := newTrainer(c, state{model: livelyModel(c.wantedShape())}, io.Discard)
		tr.sum(data, (*worker).learn)
		random := rand.New(rand.NewPCG(3, 3))
		for number, b := range tr.blocks {
			tr.gather(b, tr.workers)
			var squaredMiss, squaredSize float64
			for trial := range 24 {
				i := random.IntN(len(b.parameters))
				if trial < 4 { // a piece's shared row, or the biases
					i = min(len(b.parameters)-c.Width, byPiece*c.Width) + trial
				}
				const h = 3e-4
				lossAt := func(value float32) float64 {
					b.parameters[i] = value
					tr.composeBlock(b)
					return tr.sum(data, (*worker).measure)
				}
				original := b.parameters[i]
				numeric := (lossAt(original+h) - lossAt(original-h)) / (2 * h)
				lossAt(original)
				squaredMiss += math.Pow(numeric-float64(b.gradient[i]), 2)
				squaredSize += numeric * numeric
			}
			if relative := math.Sqrt(squaredMiss / squaredSize); !(relative < 0.03) {
				t.Errorf("block %d: the gradient is off by %.1f%%", number, 100*relative)
			}
		}
	})
}

func TestRunLengthDoesNotChangeTheLoss(t *testing.T) {
	c, games := Defaults(), append(randomGames(3, 10), taught(randomGames(4, 4))...)
	c.Width, c.KingBuckets, c.Inputs = 256, 4, nnue.TacticInputs
	m := livelyModel(c.wantedShape())
	var losses []float64
	eachKernel(t, func(*testing.T) {
		for _, c.RunLength = range []int{1, 5, MaxRun} {
			losses = append(losses, newTrainer(c, state{model: m}, io.Discard).sum(c.runsOf(games), (*worker).measure))
		}
	})
	if spread := slices.Max(losses) / slices.Min(losses); !(spread < 1.0001) {
		t.Errorf("losses %v", losses)
	}
}

func TestAChildListsOnlyItsMove(t *testing.T) {
	c, start := Defaults(), movegen.Start()
	c.RunLength = MaxRun
	game := &shard.Game{Start: start, Plies: []shard.Ply{{Move: start.LegalMoves()[0]}}}
	for _, m := range start.LegalMoves() {
		game.Children = append(game.Children, shard.Child{Move: m})
	}
	runs := c.runsOf([]*shard.Game{game})
	if len(runs) != 1 || countPositions(runs) != 20 {
		t.Fatalf("%d positions in %d runs", countPositions(runs), len(runs))
	}
	for i, s := range runs[0].unpack(new([MaxRun]sample)) {
		if u := s.updates[movegen.Black]; s.labelled != (i > 0) || s.labelled && (len(u.added) != 1 || len(u.removed) != 1) {
			t.Errorf("sample %d is %+v", i, s)
		}
	}
}

func TestFirstAdamStepMovesByTheRate(t *testing.T) {
	c := Defaults()
	c.Width = 32
	eachKernel(t, func(t *testing.T) {
		b := (&model{shape: shape{width: 32}}).newBlock(tier{1, 1}, tier{1, 0})
		b.parameters[9], b.gradient[9] = 1, 5000
		b.parameters[20], b.origin[20] = 1, 3
		b.parameters[40], b.gradient[40] = 1, -300
		c.optimize(b, 1, 0.01, 0.02)
		for i, want := range map[int]float64{0: 0, 9: math.Exp(-0.02) - 0.01, 20: 3 - 2*math.Exp(-0.02), 40: 1.01} {
			if got := float64(b.parameters[i]); math.Abs(got-want) > 1e-6 {
				t.Errorf("parameter %d is %v, want %v", i, got, want)
			}
		}
	})
}

func TestQuantizedNetworkAgreesWithTheModel(t *testing.T) {
	probes := positionsOf(randomGames(4, 10))
	for _, s := range []shape{shapeOf(64, 1, 1), shapeOf(64, 1, 4), shapeOf(64, 8, 2), {32, kingLayouts[2], 1, nnue.ThreatInputs}} {
		m := livelyModel(s)
		weights, err := m.quantize(400)
		check(t, err)
		net, err := nnue.New(weights)
		check(t, err)
		own, stranger := m.roundingError(net, 400, probes), newModel(s, 2).roundingError(net, 400, probes)
		if own > 2.5 || stranger < 50 {
			t.Errorf("%v: %.1f centipawns from its own model and %.1f from another", s, own, stranger)
		}
	}
}

func TestARunEndsWithOutputWeightsThatNeedNoRounding(t *testing.T) {
	c, data := testConfig(t, 20)
	c.Buckets = 2
	check(t, Run(t.Context(), c, data, io.Discard))
	m, err := readCheckpoint(c.checkpointPath())
	check(t, err)
	net, err := nnue.Load(c.Output)
	check(t, err)
	saved := dequantize(net.Weights(), c.Scale)
	for bucket := range c.Buckets {
		trained, stored := m.output(m.weights, bucket, movegen.White), saved.output(saved.weights, bucket, movegen.White)
		if !slices.EqualFunc(trained, stored, func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }) {
			t.Errorf("bucket %d was trained to %v, and stored as %v", bucket, trained, stored)
		}
	}
}

func TestRecenteringRemovesAnOffset(t *testing.T) {
	m, probes := livelyModel(shapeOf(64, 1, 4)), positionsOf(randomGames(4, 10))
	weights, err := m.quantize(400)
	check(t, err)
	weights.Biases[3] += int32(30 * nnue.ScaleUnit / int64(weights.Scale))
	check(t, m.recenter(weights, 400, probes))
	net, err := nnue.New(weights)
	check(t, err)
	if miss := m.roundingError(net, 400, probes); miss > 2.5 {
		t.Errorf("%.1f centipawns are left of an offset of 30", miss)
	}
}

func TestTrainingLearnsMaterial(t *testing.T) {
	t.Run("from self-play", func(t *testing.T) {
		c, data := testConfig(t, 300)
		c.ResultWeight, c.Epochs = 0, 5
		checkMaterial(t, c, data)
	})
	t.Run("from a teacher whose pawn is 50", func(t *testing.T) {
		testenv.Long(t)
		c, _ := testConfig(t, 0)
		c.KingBuckets, c.TeacherScale, c.Epochs = 2, c.Scale/2, 5
		checkMaterial(t, c, store(t, taught(randomGames(1, 300))))
	})
}

func checkMaterial(t *testing.T, c Config, data []string) {
	check(t, Run(t.Context(), c, data, io.Discard))
	net, err := nnue.Load(c.Output)
	check(t, err)
	var miss, size float64
	for _, p := range positionsOf(randomGames(5, 30)) {
		miss += math.Abs(float64(net.Evaluate(&p) - material(&p)))
		size += math.Abs(float64(material(&p)))
	}
	if miss > size/5 {
		t.Errorf("the network misses by %.0f%% on new games", 100*miss/size)
	}
}

func TestAStepClipsTheOutputWeights(t *testing.T) {
	c := Defaults()
	m := newModel(c.wantedShape(), 1)
	m.blocks[len(m.blocks)-1].parameters[3] = -9
	newTrainer(c, state{model: m}, io.Discard).step(0, 0)
	if got := m.output(m.weights, 0, movegen.White)[3]; math.Abs(float64(got+m.maxOutputWeight())) > 1e-5 {
		t.Errorf("the weight is %v", got)
	}
}

func TestTrainingKeepsRelationsWithinAByte(t *testing.T) {
	c := Defaults()
	c.Width, c.Inputs = 32, nnue.ThreatInputs
	m := newModel(c.wantedShape(), 1)
	m.blocks[12].parameters[byPiece*c.Width] = 3
	tr := newTrainer(c, state{model: m}, io.Discard)
	for range clipEvery {
		tr.step(0, 0)
	}
	if got := 255 * m.row(m.weights, 768+20)[0]; math.Abs(float64(got-127)) > 0.01 {
		t.Errorf("the weight would be stored as %v", got)
	}
}

func TestHastyPliesAreTrainedOnOnlyWhenAsked(t *testing.T) {
	game := &shard.Game{Start: movegen.Start(), Result: shard.Draw}
	p := game.Start
	// Of the three hasty plies, the capture is never trained on.
	for i, text := range []string{"e2e4", "d7d5", "b1c3", "g8f6", "e4d5"} {
		move, err := p.ParseUCI(text)
		check(t, err)
		game.Plies = append(game.Plies, shard.Ply{Move: move, Hasty: i%2 == 0})
		p.MakeInto(&p, move)
	}
	for hasty, want := range map[bool]int{false: 2, true: 4} {
		c := Defaults()
		c.HoldOut, c.Hasty = 0, hasty
		if got := countPositions(c.runsOf([]*shard.Game{game})); got != want {
			t.Errorf("%d positions with Hasty %v, want %d", got, hasty, want)
		}
	}
}

func TestGamesOfOneOpeningAreHeldOutTogether(t *testing.T) {
	c, index := Defaults(), indexOf(t, store(t, randomGames(7, 400)))
	c.HoldOut = 0.25
	training, heldOut := c.splitHeldOut(index.Entries)
	if len(heldOut) < 60 || len(heldOut) > 140 || len(training)+len(heldOut) != 400 {
		t.Errorf("%d games held out, and %d not", len(heldOut), len(training))
	}
	held := map[string]bool{}
	for i, entry := range slices.Concat(heldOut, training) {
		game, err := index.Read(entry)
		check(t, err)
		if i < len(heldOut) {
			held[game.Start.FEN()] = true
		} else if held[game.Start.FEN()] {
			t.Fatalf("%s is on both sides", game.Start.FEN())
		}
	}
}

func TestSuperbatchesHoldEveryGameOnce(t *testing.T) {
	games := indexOf(t, store(t, randomGames(7, 50))).Entries
	// A game takes about 550 bytes.
	if parts := superbatches(games, 5500); !slices.Equal(slices.Concat(parts...), games) || len(parts) < 5 || len(parts) > 6 {
		t.Errorf("%d parts", len(parts))
	}
}

func TestResumingWithinAnEpochGivesTheSameWeights(t *testing.T) {
	c, data := testConfig(t, 30)
	c.KingBuckets, c.Resume = 2, true
	index := indexOf(t, data)
	epoch := func(ctx context.Context, log io.Writer) (*Trainer, error) {
		tr, err := New(c, log)
		check(t, err)
		tr.superbatchBytes, tr.checkpointEvery = 3600, 0
		return tr, tr.Epoch(ctx, index, index.Entries)
	}
	want, err := epoch(t.Context(), io.Discard)
	check(t, err)

	c.Output += "2"
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := epoch(ctx, cancelAt{", 40%", cancel}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	var log strings.Builder
	got, err := epoch(t.Context(), &log)
	check(t, err)
	if !slices.Equal(got.weights, want.weights) || strings.Count(log.String(), "\n") != 3 {
		t.Errorf("the resumed epoch differs, or began again:\n%s", &log)
	}
}

// cancelAt ends a context when a text is written.
type cancelAt struct {
	text   string
	cancel func()
}

func (c cancelAt) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte(c.text)) {
		c.cancel()
	}
	return len(p), nil
}

func TestResumingGivesTheSameNetwork(t *testing.T) {
	c, data := testConfig(t, 20)
	t.Run("from nothing", func(t *testing.T) { checkResuming(t, c, data) })
	c.From, c.Output = c.Output, c.Output+"-warm"
	t.Run("from a network", func(t *testing.T) { checkResuming(t, c, data) })
}

func checkResuming(t *testing.T, c Config, data []string) {
	check(t, Run(t.Context(), c, data, io.Discard))
	want, err := os.ReadFile(c.Output)
	check(t, err)

	c.Output, c.Resume = c.Output+"2", true
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Run(ctx, c, data, cancelAt{"epoch 1/", cancel}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	var log strings.Builder
	c.From += ".gone" // the checkpoint alone is enough
	check(t, Run(t.Context(), c, data, &log))
	if got, _ := os.ReadFile(c.Output); !bytes.Equal(got, want) || strings.Contains(log.String(), "epoch 1/") {
		t.Errorf("the resumed run differs, or began again:\n%s", &log)
	}
}

func TestFromTakesOnlyTheWeights(t *testing.T) {
	c, data := testConfig(t, 5)
	check(t, Run(t.Context(), c, data, io.Discard))
	c.From = c.checkpointPath()
	saved, err := readCheckpoint(c.From)
	check(t, err)
	got, err := c.startingState()
	check(t, err)
	used := got.biasRow()*c.Width + c.Buckets
	if !slices.Equal(got.weights[:used], saved.weights[:used]) || got.epochs+got.steps != 0 || slices.Max(got.blocks[0].variance) != 0 {
		t.Errorf("other weights, or epoch %d and step %d", got.epochs, got.steps)
	}
}

// The file is laid out from docs/training.md. Users have such files, so it may
// never change.
func TestVersionOneOfACheckpointIsReadWhole(t *testing.T) {
	const width, pieceRows, outputRows = 32, 64 + 8 + 8 + 1, 2 + 3
	numbers := make([]float32, 3*(12*pieceRows+outputRows)*width)
	for i := range numbers {
		numbers[i] = float32(i / width) // the row's place in the file
	}
	data, err := binary.Append([]byte("TABIYACK"), binary.LittleEndian, []uint32{1, width, 1, 7, 900})
	check(t, err)
	data, err = binary.Append(data, binary.LittleEndian, numbers)
	check(t, err)
	s, err := decodeCheckpoint(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	check(t, err)

	const enemyPawns, c2, output = 3 * pieceRows, 10, 12 * 3 * pieceRows
	got := []float32{
		float32(s.epochs), float32(s.steps),
		s.row(s.weights, 64+c2)[0], s.blocks[1].mean[0], s.blocks[1].variance[0],
		s.output(s.weights, 0, movegen.White)[0], s.output(s.weights, 0, movegen.White)[width], s.biases(s.weights)[0],
	}
	want := []float32{
		7, 900,
		4*enemyPawns + c2 + (64 + 1) + (72 + 2) + 80, enemyPawns + pieceRows, enemyPawns + 2*pieceRows,
		2*output + 0 + 2, 2*output + 1 + 3, output + 4,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVersionTwoOfACheckpointHoldsTheOrigins(t *testing.T) {
	const width, pieceRows, outputRows = 32, 64 + 8 + 8 + 1, 2 + 3
	numbers := make([]float32, 4*(12*pieceRows+outputRows)*width)
	for i := range numbers {
		numbers[i] = float32(i / width)
	}
	data, err := binary.Append([]byte("TABIYACK"), binary.LittleEndian, []uint32{2, width, 1, 7, 900})
	check(t, err)
	data, err = binary.Append(data, binary.LittleEndian, numbers)
	check(t, err)
	s, err := decodeCheckpoint(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	check(t, err)
	b := s.blocks[1]
	got := []float32{b.parameters[0], b.mean[0], b.variance[0], b.origin[0]}
	if want := []float32{4 * pieceRows, 5 * pieceRows, 6 * pieceRows, 7 * pieceRows}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestVersionThreeOfACheckpointHoldsKingBuckets(t *testing.T) {
	const width, pieceRows, outputRows = 32, 64 + 8 + 8 + 1 + 2*64, 2 + 3
	numbers := make([]float32, 4*(12*pieceRows+outputRows)*width)
	for i := range numbers {
		numbers[i] = float32(i / width)
	}
	data, err := binary.Append([]byte("TABIYACK"), binary.LittleEndian, []uint32{3, width, 1, 7, 900, 5})
	check(t, err)
	data, err = binary.Append(append(data, append(make([]byte, 31), 1, 0, 0, 0, 0)...), binary.LittleEndian, numbers)
	check(t, err)
	s, err := decodeCheckpoint(binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	check(t, err)
	const c2 = 10
	got := []float32{float32(s.superbatch), float32(s.kings[31]), s.row(s.weights, 768+c2)[0], s.blocks[0].mean[0]}
	if want := []float32{5, 1, c2 + (64 + 1) + (72 + 2) + 80 + (81 + 64 + c2), pieceRows}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABadCheckpointNamesFileAndCause(t *testing.T) {
	c, good := Defaults(), state{model: newModel(shapeOf(32, 1, 1), 1)}.encode()
	c.Width, c.From = 32, filepath.Join(t.TempDir(), "bad")
	flipped := func(i int) []byte {
		data := slices.Clone(good)
		data[i] ^= 2
		return data
	}
	for cause, data := range map[string][]byte{
		"not a Tabiya checkpoint": flipped(0),
		"format version 0":        append([]byte("TABIYACK\x00"), good[9:]...),
		"format version 515":      flipped(9),
		"checksum":                flipped(500),
		"truncated":               good[:500],
		"has width 64":            state{model: newModel(shapeOf(64, 1, 1), 1)}.encode(),
	} {
		check(t, os.WriteFile(c.From, data, 0o600))
		if _, err := c.startingState(); err == nil || !strings.Contains(err.Error(), c.From) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want the path and %q", err, cause)
		}
	}
}

func FuzzCheckpoint(f *testing.F) {
	good := state{model: newModel(shapeOf(32, 1, 1), 1)}.encode()
	f.Add(good[:68])
	f.Fuzz(func(t *testing.T, start []byte) {
		data := slices.Clone(good)
		copy(data, start)
		_, errWhole := decodeCheckpoint(data)
		if _, errStart := decodeCheckpoint(start); (errWhole == nil) != bytes.Equal(data, good) || errStart == nil && len(start) < len(good) {
			t.Errorf("errors %v and %v", errWhole, errStart)
		}
	})
}

// BenchmarkSuperbatch measures one thread: shuffle, both passes and the optimizer.
func BenchmarkSuperbatch(b *testing.B) {
	c := Defaults()
	c.Threads, c.KingBuckets, c.Batch, c.RunLength = 1, 4, 16384, 16
	data := c.runsOf(taught(randomGames(8, 300)))
	for _, c.Width = range []int{128, 1024} {
		b.Run(fmt.Sprint(c.Width), func(b *testing.B) {
			eachKernel(b, func(b *testing.B) {
				t := newTrainer(c, state{model: newModel(c.wantedShape(), 1)}, io.Discard)
				for b.Loop() {
					_, err := t.trainSuperbatch(b.Context(), data, 1)
					check(b, err)
				}
				b.ReportMetric(float64(b.N*countPositions(data))/b.Elapsed().Seconds(), "positions/s")
			})
		})
	}
}
