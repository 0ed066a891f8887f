package uci

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"

	"tabiya/internal/engine/opening"
	"tabiya/internal/engine/tune"
	"tabiya/internal/input/epd"
	"tabiya/movegen"
	"tabiya/search"
)

// This file holds what only OpenBench asks for: tuning and openings.

func tuningOptions() []option {
	var list []option
	for _, p := range tune.Parameters() {
		value := p.Default
		o := spin(p.Name, p.Min, p.Max, func(*settings) *int { return &value })
		list = append(list, o.withEffect(func(*session, string) error {
			p.Set(value)
			return nil
		}))
	}
	return list
}

func (s *session) printTuningInput(command) {
	if len(tune.Parameters()) == 0 {
		s.notify("spsa needs a build with -tags tune")
	}
	for _, p := range tune.Parameters() {
		s.send(p.SPSA())
	}
}

const (
	// An opening is kept if a short search scores it within openingBalance.
	openingBalance = 200
	openingNodes   = 5000
	// openingAttempts in a row that fail mean that the book allows no success.
	openingAttempts = 1000
)

var genfensSyntax = regexp.MustCompile(`^(\d{1,9}) seed (\d+)(?: book ("[^"]+"|\S+))?`)

// generateOpenings carries out "genfens N seed S book None|FILE".
func (s *session) generateOpenings(cmd command) {
	if err := s.printOpenings(cmd); err != nil {
		s.reportUnfinished("cannot make openings", err)
	}
}

func (s *session) printOpenings(cmd command) error {
	parts := genfensSyntax.FindStringSubmatch(strings.Join(cmd.args, " "))
	if parts == nil {
		return errors.New("the form is genfens N seed S book None|FILE")
	}
	count, _ := strconv.Atoi(parts[1])             // nine digits always fit
	seed, _ := strconv.ParseUint(parts[2], 10, 64) // and any seed will do
	starts, err := readStarts(strings.Trim(parts[3], `"`))
	if err != nil {
		return err
	}
	random, engine := rand.New(rand.NewPCG(seed, 0)), search.New()
	for failures := 0; count > 0 && cmd.job.ctx.Err() == nil; failures++ {
		if failures > openingAttempts {
			return errors.New("the book's positions lead to no balanced one")
		}
		p, ok := opening.Random(starts[random.IntN(len(starts))], random)
		score := engine.Search(cmd.job.ctx, movegen.NewGame(p), search.Limits{Nodes: openingNodes}, nil).Score
		if ok && max(score, -score) <= openingBalance {
			s.send("info string genfens " + p.FEN())
			count, failures = count-1, 0
		}
	}
	return cmd.job.ctx.Err()
}

func readStarts(path string) ([]movegen.Position, error) {
	if path == "" || path == "None" {
		return []movegen.Position{movegen.Start()}, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	starts, err := epd.Positions(bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return starts, nil
}
