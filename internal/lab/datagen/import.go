package datagen

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"tabiya/internal/engine/wdl"
	"tabiya/internal/input"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// Import turns a file of games from a match runner into a shard in a folder.
// The file's contents name the shard, so importing it twice adds nothing. A game
// that is of no use is reported on log, and the rest go on.
func Import(ctx context.Context, path, folder string, log io.Writer) (err error) {
	seed, err := fingerprint(path)
	if err != nil {
		return err
	}
	file, err := input.Open(path, nil)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	var status progress
	var stored, number uint32 // games are numbered from 1, as in messages
	out, err := shard.Open(folder, seed, func(g *shard.Game) { status.add(g); stored = g.Number })
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()

	for game, err := range movegen.ReadPGN(file) {
		if number++; ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if errors.Is(err, movegen.ErrInvalidPGN) {
			fmt.Fprintf(log, "%s: %v\n", path, err)
			continue
		} else if err != nil {
			return err
		}
		for _, notice := range game.Notices() {
			fmt.Fprintf(log, "%s: %s\n", path, notice)
		}
		if record, err := recordOf(game, wdl.Fitted()); err != nil {
			fmt.Fprintf(log, "%s: game %d is left out: %v\n", path, number, err)
		} else if record.Number = number; number > stored {
			if err := out.Append(record); err != nil {
				return err
			}
			status.add(record)
		}
	}
	if status.games == 0 {
		return fmt.Errorf("%s has no game to train on", path)
	}
	fmt.Fprintf(log, "%s: %v, in %s\n", path, &status, out.Path())
	return nil
}

func fingerprint(path string) (uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // only read
	hash := fnv.New64a()
	_, err = io.Copy(hash, file)
	return hash.Sum64(), err
}

var results = map[string]shard.Result{"1-0": shard.WhiteWins, "1/2-1/2": shard.Draw, "0-1": shard.BlackWins}

// recordOf keeps a game from its first move with a score. Those before are the book's.
func recordOf(game *movegen.Game, model wdl.Model) (*shard.Game, error) {
	result, finished := results[game.Tag("Result")]
	if !finished {
		return nil, errors.New("it has no result")
	}
	// A loss on time or by a crash says nothing about the positions.
	if how := strings.ToLower(game.Tag("Termination")); how != "" && how != "normal" && how != "adjudication" {
		return nil, fmt.Errorf("it ended by %q", how)
	}
	record, positions := &shard.Game{Result: result}, game.Positions()
	for i, move := range game.Moves() {
		score, scored := parseScore(game.Comment(i+1), model, wdl.Material(&positions[i]))
		switch {
		case move == movegen.NoMove:
			return nil, fmt.Errorf("ply %d is a null move", i+1)
		case !scored && len(record.Plies) == 0:
			continue
		case !scored:
			return nil, fmt.Errorf("ply %d has no score", i+1)
		case len(record.Plies) == 0:
			record.Start = positions[i]
		}
		record.Plies = append(record.Plies, shard.Ply{Move: move, Score: score})
	}
	if len(record.Plies) == 0 || len(record.Plies) > shard.MaxPlies {
		return nil, fmt.Errorf("it has %d moves with a score, such as {+0.23/8}, and not 1 to %d", len(record.Plies), shard.MaxPlies)
	}
	if last := len(game.Moves()) - 1; isUpset(record, positions[last].Turn()) {
		return nil, errors.New("the winner did not lead at the end, so it looks like a forfeit")
	}
	return record, nil
}

// isUpset finds the forfeits in OpenBench's files, which have no Termination tag.
func isUpset(record *shard.Game, lastMover movegen.Color) bool {
	lead := record.Plies[len(record.Plies)-1].Score
	if record.Result != shard.WinFor(lastMover) {
		lead = -lead
	}
	return record.Result != shard.Draw && lead < leastWinningLead
}

// leastWinningLead is well under any score at which games are adjudicated.
const leastWinningLead = 100

// scoreComment matches the mover's score in pawns, or a mate, and then the depth.
var scoreComment = regexp.MustCompile(`^([+-]?)(?:M\d+|(\d{1,6}\.\d+))/\d+`)

// parseScore takes a reported score back to the evaluation's own scale.
func parseScore(comment string, model wdl.Model, material int) (score shard.Score, ok bool) {
	match := scoreComment.FindStringSubmatch(comment)
	if match == nil {
		return 0, false
	}
	score = shard.Mate
	if pawns, err := strconv.ParseFloat(match[2], 64); err == nil {
		score = shard.Score(min(model.Score(int(math.Round(100*pawns)), material), maxScore))
	}
	if match[1] == "-" {
		score = -score
	}
	return score, true
}
