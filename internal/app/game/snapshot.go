package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/openings"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// Snapshot is all that a front end draws. Nothing in it changes once it is taken.
type Snapshot struct {
	Settings
	// Credited is who made the moves so far. It differs from HumanSide only in a
	// game that is being looked through.
	Credited     HumanSide
	RandomSide   bool               // the next game draws its color again
	Positions    []movegen.Position // from the start; one more than Moves
	Moves        []movegen.Move
	Comment      string // on the last move, without commands such as [%clk]
	CanGoForward bool
	Date         string // as in PGN
	Opening      string // "" if it has no name
	Clocks       [2]time.Duration
	PastClocks   [][2]time.Duration // for each of Positions, if the game is timed
	ClockRuns    bool               // that of the side to move
	Result       Result
	Ending       Ending         // "" if the game goes on, or a record does not say
	Claimable    movegen.Reason // NotOver if no draw can be claimed
	ClaimMove    movegen.Move   // the move that the claim needs, if any
	Assistance   Assistance     // "" if the game counts
	// InProgress says that a person has moved in the game, and should be asked
	// before it is left.
	InProgress                 bool
	Paused, Suspended, Offered bool
	// Browsing says that a move can be made, but would begin another game.
	Browsing bool
	// SaveErr is set for as long as a game is not in the store as it stands.
	SaveErr error

	// ThinkingSince is zero unless the engine is choosing a move.
	ThinkingSince time.Time
	ShowThinking  bool
	// Search is of the move being chosen, and LastSearch of the one before.
	// Each is nil unless ShowThinking is on.
	Search, LastSearch *analysis.SearchLog

	// Review is of the whole game. It stays while that is looked through.
	Review        *review.Report
	Reviewing     bool
	ReviewPercent int

	own bool // the game began here
}

// Snapshot returns how things stand.
func (s *Session) Snapshot() Snapshot {
	g := s.current
	now := Snapshot{
		Settings:     g.Settings,
		Positions:    slices.Clone(g.game.Positions()),
		Moves:        slices.Clone(g.game.Moves()),
		Comment:      WithoutCommands(g.game.Comment(g.plies())),
		CanGoForward: g.full != nil,
		Date:         g.game.Tag("Date"),
		Opening:      cmp.Or(openingName(g.game), g.game.Tag("Opening")),
		Clocks:       [2]time.Duration{g.timeLeft(movegen.White), g.timeLeft(movegen.Black)},
		ClockRuns:    g.Timed() && !g.spent.started.IsZero(),
		Result:       g.result(),
		Ending:       g.howEnded(),
		Credited:     g.credited(),
		RandomSide:   s.next.randomSide && g.HumanSide.AgainstEngine(),
		Offered:      s.offered,
		SaveErr:      s.saveErr(),
		Assistance:   g.assistance,
		InProgress:   !g.over() && !g.browsing && g.HumanSide != None && g.humanHasMoved(),
		Browsing:     g.browsing && !g.over(),
		Paused:       s.paused,
		own:          g.isOwn(),
		Review:       g.report,
		Suspended:    s.suspended,
		ShowThinking: s.showThinking,
	}
	now.Claimable, now.ClaimMove = g.claim()
	if g.Timed() {
		for ply := range now.Positions {
			now.PastClocks = append(now.PastClocks, [2]time.Duration{g.clockAt(ply, movegen.White), g.clockAt(ply, movegen.Black)})
		}
	}
	if s.showThinking {
		now.LastSearch = s.lastSearch
	}
	if job := s.reviewJob; job != nil {
		now.Reviewing, now.ReviewPercent = true, int(job.percent.Load())
	}
	if s.searchJob != nil {
		if now.ThinkingSince = s.searchJob.began; s.showThinking {
			now.Search = s.searchJob.searchLog()
		}
	}
	return now
}

// Position returns the position on the board.
func (s *Snapshot) Position() *movegen.Position { return &s.Positions[len(s.Moves)] }

// Variation returns the game as far as a ply, with moves in UCI played from there.
func (s *Snapshot) Variation(ply int, moves []string) (*movegen.Game, error) {
	if ply < 0 || ply > len(s.Moves) {
		return nil, fmt.Errorf("the game has no ply %d", ply)
	}
	g := movegen.NewGame(s.Positions[0])
	for _, move := range s.Moves[:ply] {
		_ = g.Play(move) // it was legal the first time
	}
	for _, text := range moves {
		move, err := g.Position().ParseUCI(text)
		if err == nil {
			err = g.Play(move)
		}
		if err != nil {
			return nil, err
		}
	}
	return g, nil
}

// Over reports whether the game has a result.
func (s *Snapshot) Over() bool { return s.Result != Undecided }

// Thinking reports whether the engine is choosing a move.
func (s *Snapshot) Thinking() bool { return !s.ThinkingSince.IsZero() }

// HumanToMove reports whether [Play] would be taken.
func (s *Snapshot) HumanToMove() bool {
	return !s.Over() && !s.Thinking() && s.HumanSide.Has(s.Position().Turn())
}

// Resigner returns the color for which [Resign] gives up.
func (s *Snapshot) Resigner() movegen.Color { return resigner(s.HumanSide, s.Position().Turn()) }

// TurningPoints returns the turning points of the review. Against the engine they
// are the person's own, if there are any, as a weak level's would crowd them out.
func (s *Snapshot) TurningPoints() []review.Move {
	if s.Review == nil {
		return nil
	}
	own := *s.Review
	own.Moves = slices.DeleteFunc(slices.Clone(own.Moves), func(move review.Move) bool { return !s.HumanSide.Has(move.Position.Turn()) })
	if turningPoints := own.TurningPoints(); len(turningPoints) > 0 && s.own {
		return turningPoints
	}
	return s.Review.TurningPoints()
}

// Captures returns the pieces that a color has taken, the greatest first.
func (s *Snapshot) Captures(c movegen.Color) []movegen.Kind {
	var kinds []movegen.Kind
	for ply, move := range s.Moves {
		if p := &s.Positions[ply]; p.Turn() == c && p.Captured(move) != movegen.NoKind {
			kinds = append(kinds, p.Captured(move))
		}
	}
	slices.Sort(kinds)
	slices.Reverse(kinds)
	return kinds
}

// MaterialLead returns how many pawns' worth a color is ahead.
func MaterialLead(p *movegen.Position, c movegen.Color) int {
	return p.Material(c) - p.Material(c.Other())
}

// openingName returns "" if the opening has no name.
func openingName(pgn *movegen.Game) string {
	positions := pgn.Positions()
	if positions[0].Variant() == movegen.Chess960 {
		return "Chess960"
	}
	return openings.Of(positions).Name
}
