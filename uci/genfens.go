package uci

import (
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"

	"tabiya/internal/engine/opening"
	"tabiya/movegen"
	"tabiya/search"
)

const (
	// An opening is kept if a short search scores it within openingBalance.
	openingBalance = 200
	openingNodes   = 5000
	// openingAttempts in a row that fail mean that the book allows no success.
	openingAttempts = 1000
)

var genfensSyntax = regexp.MustCompile(`(?i)genfens\s+(\d{1,9})\s+seed\s+(\d+)(?:\s+book\s+(.*\S))?`)

// generateOpenings carries out "genfens N seed S book None|FILE", with which
// OpenBench asks for the openings of self-play games.
func (s *session) generateOpenings(cmd command) {
	if err := s.printOpenings(cmd); err != nil {
		s.reportUnfinished("cannot make openings", err)
	}
}

func (s *session) printOpenings(cmd command) error {
	parts := genfensSyntax.FindStringSubmatch(cmd.text)
	if parts == nil {
		return errors.New("the form is genfens N seed S book None|FILE")
	}
	count, _ := strconv.Atoi(parts[1])             // nine digits always fit
	seed, _ := strconv.ParseUint(parts[2], 10, 64) // and any seed will do
	starts := newStartBook(leadingPath(parts[3]))
	random, engine := rand.New(rand.NewPCG(seed, 0)), search.New()
	for failures := 0; count > 0 && cmd.job.ctx.Err() == nil; failures++ {
		if failures > openingAttempts {
			return errors.New("the book's positions lead to no balanced one")
		}
		start, err := starts.draw(random, func(notice string) { s.warn("%s", notice) })
		if err != nil {
			return err
		}
		p, ok := opening.Random(start, random)
		score := engine.Search(cmd.job.ctx, movegen.NewGame(p), search.Limits{Nodes: openingNodes}, nil).Score
		if ok && max(score, -score) <= openingBalance {
			s.send("info string genfens " + p.FEN())
			count, failures = count-1, 0
		}
	}
	return cmd.job.ctx.Err()
}

// leadingPath returns the path that text starts with, or "" for None. OpenBench
// may put more words after it, so one without quotes ends at the first blank at
// which it names a file.
func leadingPath(text string) string {
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		path, _, _ := strings.Cut(quoted, `"`)
		return path
	}
	for end, r := range text + " " {
		if r != ' ' && r != '\t' {
			continue
		}
		if strings.EqualFold(text[:end], "None") {
			return ""
		}
		if info, err := os.Stat(text[:end]); err == nil && !info.IsDir() {
			return text[:end]
		}
	}
	return text
}
