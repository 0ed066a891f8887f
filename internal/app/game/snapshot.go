package game

import (
	"cmp"
	"slices"
	"time"

	"tabiya/book"
	"tabiya/internal/app/review"
	"tabiya/movegen"
)

// Snapshot is all that a face draws. Nothing in it changes once it is taken.
type Snapshot struct {
	Terms
	Positions    []movegen.Position // from the start; one more than Moves
	Moves        []movegen.Move
	Comment      string // on the last move, without commands such as [%clk]
	CanGoForward bool
	Date         string // as in PGN
	Opening      string // "" if it has no name
	Clocks       [2]time.Duration
	ClockRuns    bool // that of the side to move
	Result       Result
	Ending       Ending         // "" if the game goes on, or a record does not say
	Claimable    movegen.Reason // NotOver if no draw can be claimed
	Help         Help           // "" if the game counts
	// InProgress says that a person has a stake in the game, and should be asked
	// before it is left.
	InProgress   bool
	Paused, Held bool

	// ThinkingSince is zero unless the engine is choosing a move.
	ThinkingSince time.Time
	ShowThinking  bool
	// Thought is of the move being chosen, and LastThought of the one before.
	// Each is nil unless ShowThinking is on.
	Thought, LastThought *Thought

	// Review is of the whole game. It stays while that is looked through.
	Review        *review.Report
	Reviewing     bool
	ReviewPercent int

	own bool // the game began here
}

// Snapshot returns how things stand.
func (s *Session) Snapshot() Snapshot {
	m := s.match
	now := Snapshot{
		Terms:        m.Terms,
		Positions:    slices.Clone(m.game.Positions()),
		Moves:        slices.Clone(m.game.Moves()),
		Comment:      prose(m.game.Comment(m.plies())),
		CanGoForward: m.whole != nil,
		Date:         m.game.Tag("Date"),
		Opening:      cmp.Or(bookName(m.game), m.game.Tag("Opening")),
		Clocks:       [2]time.Duration{m.timeLeft(movegen.White), m.timeLeft(movegen.Black)},
		ClockRuns:    m.Timed() && !m.spent.started.IsZero(),
		Result:       m.result(),
		Ending:       m.howEnded(),
		Claimable:    m.game.ClaimableDraw(),
		Help:         m.help,
		InProgress:   !m.over() && !m.browsing && m.Seat != None && m.personHasMoved(),
		Paused:       s.paused,
		own:          m.isOwn(),
		Review:       m.report,
		Held:         s.held,
		ShowThinking: s.showThinking,
	}
	if s.showThinking {
		now.LastThought = s.lastThought
	}
	if job := s.reviewJob; job != nil {
		now.Reviewing, now.ReviewPercent = true, int(job.percent.Load())
	}
	if s.thinker != nil {
		if now.ThinkingSince = s.thinker.began; s.showThinking {
			now.Thought = s.thinker.thought()
		}
	}
	return now
}

// Position returns the position on the board.
func (s *Snapshot) Position() *movegen.Position { return &s.Positions[len(s.Moves)] }

// Over reports whether the game has a result.
func (s *Snapshot) Over() bool { return s.Result != Undecided }

// Thinking reports whether the engine is choosing a move.
func (s *Snapshot) Thinking() bool { return !s.ThinkingSince.IsZero() }

// AwaitsPerson reports whether [Play] would be taken.
func (s *Snapshot) AwaitsPerson() bool {
	return !s.Over() && !s.Thinking() && s.Seat.Has(s.Position().Turn())
}

// Resigner returns the color for which [Resign] gives up.
func (s *Snapshot) Resigner() movegen.Color { return resigner(s.Seat, s.Position().Turn()) }

// Lessons returns the turning points of the review. Against the engine they are
// the person's own, if there are any, as a weak level's would crowd them out.
func (s *Snapshot) Lessons() []review.Move {
	if s.Review == nil {
		return nil
	}
	own := *s.Review
	own.Moves = slices.DeleteFunc(slices.Clone(own.Moves), func(m review.Move) bool { return !s.Seat.Has(m.Position.Turn()) })
	if lessons := own.TurningPoints(); len(lessons) > 0 && s.own {
		return lessons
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

// MaterialLead returns how many pawns' worth White is ahead.
func (s *Snapshot) MaterialLead() int { return materialLead(s.Position(), movegen.White) }

func materialLead(p *movegen.Position, c movegen.Color) (lead int) {
	for kind, value := range [...]int{movegen.Pawn: 1, movegen.Knight: 3, movegen.Bishop: 3, movegen.Rook: 5, movegen.Queen: 9} {
		lead += value * (p.Pieces(c, movegen.Kind(kind)).Count() - p.Pieces(c.Other(), movegen.Kind(kind)).Count())
	}
	return lead
}

// bookName returns the last name that the book has for a game, if any.
func bookName(g *movegen.Game) string {
	positions := g.Positions()
	if positions[0].Variant() == movegen.Chess960 {
		return "Chess960"
	}
	name := ""
	for ply := len(positions) - 1; ply >= 0 && name == ""; ply-- {
		name = book.Builtin().Name(&positions[ply])
	}
	return name
}
