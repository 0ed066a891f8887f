package train

import (
	"math"

	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// MaxRun is the most positions that a run can hold.
const MaxRun = 64

// run is a few neighbouring positions of one game, the unit of shuffling. Most
// list only how they differ from an earlier one, as in the search, which makes
// both passes over the first layer several times cheaper.
//
// Its words are the number of samples and of those with a target, and then for
// each a target, an output bucket and turn, and White's and Black's update. An
// update is its base, two counts, and the rows that it adds and removes.
type run []uint16

// noBase is the base of an update that starts from an empty board.
const noBase = MaxRun

// noTarget marks a sample that is only there as the base of others.
const noTarget = math.MaxUint16

// sample is one position of a run.
type sample struct {
	target   float32 // the points that the side to move should expect
	labelled bool    // whether there is a target
	bucket   int
	turn     movegen.Color
	updates  [2]update
}

// update makes one side's accumulator from that of an earlier sample.
type update struct {
	base           int
	added, removed []uint16
}

// unpack returns the run's samples, in a buffer.
func (r run) unpack(buffer *[MaxRun]sample) []sample {
	samples, words := buffer[:r[0]], r[2:]
	for i := range samples {
		s := &samples[i]
		s.target, s.labelled = float32(words[0])*(1.0/(noTarget-1)), words[0] != noTarget
		s.bucket, s.turn = int(words[1]>>1), movegen.Color(words[1]&1)
		words = words[2:]
		for side := range s.updates {
			added, removed := 3+int(words[1]), int(words[2])
			s.updates[side] = update{int(words[0]), words[3:added], words[added:][:removed]}
			words = words[added+removed:]
		}
	}
	return samples
}

// packer cuts the positions of games into runs.
type packer struct {
	shape
	runLength        int
	firstRelationRow int

	words  []uint16 // the runs, end to end
	starts []int

	// The run in hand.
	count        int
	bases        []int
	differences  [MaxRun]int                  // of each base from the newest sample, in pieces
	boards       [MaxRun + 1]movegen.Position // the last stays empty, for noBase
	relations    [MaxRun + 1]nnue.Relations
	diff         nnue.RelationDiff
	perspectives [MaxRun][2]nnue.Perspective
}

func newPacker(s shape, runLength int) *packer {
	return &packer{shape: s, runLength: runLength, firstRelationRow: s.pieceRows()}
}

// add adds a position on which later ones may be based.
func (k *packer) add(p *movegen.Position, target float64) {
	k.addChild(p, target)
	k.makeBase()
}

// addParent comes before some children, and keeps them in one run if it can. Each
// differs from its parent in half as many inputs as from its siblings.
func (k *packer) addParent(p *movegen.Position, children int) {
	if k.count+1+children > k.runLength {
		k.endRun()
	}
	if k.count == 0 || k.boards[k.count-1].Key() != p.Key() {
		k.addSample(p, noTarget)
	}
	k.makeBase()
}

func (k *packer) addChild(p *movegen.Position, target float64) {
	k.addSample(p, uint16(math.Round(target*(noTarget-1))))
	k.words[k.starts[len(k.starts)-1]+1]++
}

func (k *packer) makeBase() { k.bases = append(k.bases, k.count-1) }

func (k *packer) addSample(p *movegen.Position, target uint16) {
	if k.count == k.runLength {
		k.endRun()
	}
	if k.count == 0 {
		k.starts, k.words = append(k.starts, len(k.words)), append(k.words, 0, 0)
	}
	k.words = append(k.words, target, uint16(nnue.Bucket(p, k.buckets)<<1|int(p.Turn())))
	if k.inputs != nnue.PieceInputs {
		k.relations[k.count].Set(p, k.inputs)
	}
	for _, i := range k.bases {
		changed := nnue.Changed(&k.boards[i], p)
		k.differences[i] = (changed & p.Occupied()).Count() + (changed & k.boards[i].Occupied()).Count()
	}
	compared := -1 // the base that diff holds; both sides mostly have the same
	for side := range 2 {
		perspective := k.kings.Perspective(p, movegen.Color(side))
		base, least := noBase, p.Occupied().Count()
		for _, i := range k.bases {
			if k.differences[i] <= least && k.perspectives[i][side] == perspective {
				base, least = i, k.differences[i]
			}
		}
		if k.inputs != nnue.PieceInputs && base != compared {
			k.diff.Set(&k.relations[k.count], &k.relations[base], nnue.Changed(&k.boards[base], p))
			compared = base
		}
		k.addUpdate(p, base, perspective)
		k.perspectives[k.count][side] = perspective
	}
	k.boards[k.count] = *p
	k.words[k.starts[len(k.starts)-1]]++
	k.count++
}

func (k *packer) addUpdate(p *movegen.Position, base int, perspective nnue.Perspective) {
	var buffers [2][32]nnue.Feature
	changed := nnue.Changed(&k.boards[base], p)
	pieces := [2][]nnue.Feature{nnue.AppendFeatures(buffers[0][:0], p, changed), nnue.AppendFeatures(buffers[1][:0], &k.boards[base], changed)}
	relations := [2][]nnue.Feature{k.diff.Added(), k.diff.Removed()}
	k.words = append(k.words, uint16(base), uint16(len(pieces[0])+len(relations[0])), uint16(len(pieces[1])+len(relations[1])))
	for i := range pieces { // the added, then the removed
		for _, f := range pieces[i] {
			k.words = append(k.words, uint16(perspective.Row(f)))
		}
		for _, f := range relations[i] {
			k.words = append(k.words, uint16(k.firstRelationRow+perspective.RelationRow(f)))
		}
	}
}

func (k *packer) endRun() { k.count, k.bases = 0, k.bases[:0] }

// reset forgets the runs, and keeps their memory.
func (k *packer) reset() { k.words, k.starts = k.words[:0], k.starts[:0] }

func (k *packer) appendRuns(runs []run) []run {
	for _, start := range k.starts {
		runs = append(runs, k.words[start:])
	}
	return runs
}

func countPositions(runs []run) (count int) {
	for _, r := range runs {
		count += int(r[1])
	}
	return count
}
