// Package teacher has another UCI engine score positions for the trainer. The
// engine runs unchanged, and all that is taken from it is what it prints.
package teacher

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tabiya/internal/lab/shard"
	"tabiya/internal/uciclient"
	"tabiya/movegen"
)

const (
	maxChildren = 16
	maxDepth    = 30
	minPlyShare = 0.01
	// timeout is long enough for a deep search on a busy machine.
	timeout = 10 * time.Minute
)

// Config describes a teacher.
type Config struct {
	Command  string // a UCI engine, or "" for none
	Depth    int
	Children int     // the most to score for each ply
	PlyShare float64 // of the plies that get any
}

// Validate returns an error for a setting that is out of range.
func (c Config) Validate() error {
	switch {
	case c.Command == "":
		return nil
	case c.Depth < 1 || c.Depth > maxDepth:
		return fmt.Errorf("depth %d is not from 1 to %d", c.Depth, maxDepth)
	case c.Children < 1 || c.Children > maxChildren:
		return fmt.Errorf("%d children is not from 1 to %d", c.Children, maxChildren)
	case c.PlyShare < minPlyShare || c.PlyShare > 1 || math.IsNaN(c.PlyShare):
		return fmt.Errorf("a share of %v of the plies is not from %v to 1", c.PlyShare, minPlyShare)
	}
	return nil
}

// Teacher is a running engine, for use by one goroutine.
type Teacher struct {
	Config
	client  *uciclient.Client
	batched bool    // see stockfish.go
	tempo   float64 // the centipawns to take from each score on a full board
}

// Start runs the engine until ctx ends, or Close.
func Start(ctx context.Context, c Config) (*Teacher, error) {
	client, err := uciclient.Start(ctx, c.Command)
	if err != nil {
		return nil, fmt.Errorf("the teacher %w", err)
	}
	name, err := client.Handshake(time.Minute)
	t := &Teacher{Config: c, client: client, batched: strings.HasPrefix(name, "Stockfish")}
	if t.batched {
		client.Send("setoption name Hash value 1", fmt.Sprint("setoption name MultiPV value ", c.Children))
	}
	if err == nil {
		err = client.Ready(time.Minute)
	}
	if err == nil && t.batched && c.Depth == 1 {
		err = t.measureTempo()
	}
	if err != nil {
		return nil, fmt.Errorf("the teacher %w", client.Abort(err))
	}
	return t, nil
}

// Close ends the engine.
func (t *Teacher) Close() { t.client.Close() }

// Label chooses children of a game's positions, and stores those that the
// engine finds quiet with its scores.
func (t *Teacher) Label(game *shard.Game, random *rand.Rand) error {
	game.Children = chooseChildren(game, t.Children, t.PlyShare, random)
	if err := t.scoreChildren(game); err != nil {
		return fmt.Errorf("the teacher %w", t.client.Abort(err))
	}
	return nil
}

// scoreChildren leaves a game the children that get a score.
func (t *Teacher) scoreChildren(game *shard.Game) (err error) {
	for i := range game.Children {
		game.Children[i].Score = shard.Mate // until the engine says otherwise
	}
	t.client.SetTimeout(timeout)
	if t.batched {
		err = t.scoreByParents(game)
	} else {
		err = t.scoreOneByOne(game)
	}
	game.Children = slices.DeleteFunc(game.Children, func(c shard.Child) bool { return c.Score.IsMate() })
	return err
}

func (t *Teacher) scoreOneByOne(game *shard.Game) error {
	for i, p := range game.ChildPositions() {
		t.client.Send(t.searchCommand(bareFEN(p)))
		err := t.readSearch(func(score shard.Score, pv string) { game.Children[i].Score = ifQuiet(score, p, pv) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Teacher) searchCommand(fen string) string {
	return fmt.Sprintf("position fen %s\ngo depth %d", fen, t.Depth)
}

// bareFEN has only what the network sees: the men and the turn. So no score
// fades with the halfmove clock, and Chess960 needs no option.
func bareFEN(p *movegen.Position) string {
	fen := p.FEN()
	return fen[:strings.IndexByte(fen, ' ')+2] + " - - 0 1"
}
