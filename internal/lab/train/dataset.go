package train

import (
	"context"
	"errors"
	"math/rand/v2"

	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

const (
	// A superbatch is what is shuffled in memory at once: about five million positions.
	superbatchBytes = 24 << 20
	// maxHeldOutBytes, about half a million positions, measure a loss well enough.
	maxHeldOutBytes = 3 << 20
	// maxProbes positions are enough to measure the error of quantization.
	maxProbes = 5000
)

// splitHeldOut parts the games. Choosing by the opening keeps a game on its side
// as more data arrives, and keeps together the games that share an opening.
func (c Config) splitHeldOut(games []shard.Entry) (training, heldOut []shard.Entry) {
	for _, game := range games {
		if game.OpeningHash() < c.HoldOut {
			heldOut = append(heldOut, game)
		} else {
			training = append(training, game)
		}
	}
	return training, heldOut
}

func shuffle[T any](all []T, seed, stream uint64) {
	rand.New(rand.NewPCG(seed, stream)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
}

// superbatches cuts games into nearly equal parts of about maxBytes at most.
func superbatches(games []shard.Entry, maxBytes int) (parts [][]shard.Entry) {
	bytes := 0
	for _, game := range games {
		bytes += int(game.Size)
	}
	for i, count := 0, (bytes+maxBytes-1)/maxBytes; i < count; i++ {
		parts = append(parts, share(games, i, count))
	}
	return parts
}

// load reads games into the packers, in place of what they held, and returns
// their runs. Held-out targets keep nothing of an older network, so that their
// loss can judge the share kept.
func (t *Trainer) load(ctx context.Context, index *shard.Index, games []shard.Entry, heldOut bool) (runs []run, err error) {
	errs, kept := make([]error, t.Threads), t.kept
	if heldOut {
		kept = nil
	}
	t.onAllThreads(func(thread int) {
		pack := t.packers[thread]
		pack.reset()
		for _, entry := range share(games, thread, t.Threads) {
			game, err := index.Read(entry)
			if errs[thread] = errors.Join(err, context.Cause(ctx)); errs[thread] != nil {
				return
			}
			t.pack(pack, game, kept)
		}
	})
	for thread, pack := range t.packers {
		if errs[thread] != nil {
			return nil, errs[thread]
		}
		runs = pack.appendRuns(runs)
	}
	return runs, nil
}

// probes returns positions from all over the games, so that every bucket is among them.
func probes(index *shard.Index, games []shard.Entry) (positions []movegen.Position, err error) {
	random := rand.New(rand.NewPCG(1, 1))
	for range maxProbes {
		game, err := index.Read(games[random.IntN(len(games))])
		if err != nil {
			return nil, err
		}
		wanted := random.IntN(max(1, game.Labels()))
		for p := range game.Labelled() {
			if wanted--; wanted < 0 {
				positions = append(positions, *p)
				break
			}
		}
	}
	return positions, nil
}
