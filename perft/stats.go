package perft

import (
	"context"

	"tabiya/movegen"
)

// Stats sorts the sequences of a count by their last move, as the published
// tables do.
type Stats struct {
	Nodes      uint64 `json:"nodes"`
	Captures   uint64 `json:"captures"` // en passant included
	EnPassant  uint64 `json:"en_passant"`
	Castles    uint64 `json:"castles"`
	Promotions uint64 `json:"promotions"`
	Checks     uint64 `json:"checks"` // of every kind, mates included
	// DiscoveredChecks leaves out double checks, and checks by a castling rook.
	DiscoveredChecks uint64 `json:"discovered_checks"`
	DoubleChecks     uint64 `json:"double_checks"`
	Mates            uint64 `json:"mates"`
}

// Breakdown is [Count] with the last moves sorted by kind. It makes every move
// and uses no hash table, whatever opts says.
func Breakdown(ctx context.Context, pos movegen.Position, depth int, opts Options) (Stats, error) {
	if err := checkDepth(depth); err != nil {
		return Stats{}, err
	}
	if depth == 0 {
		return Stats{Nodes: 1}, ctx.Err()
	}
	var total Stats
	tasks := split([]task{{pos: pos, depth: depth, share: 1}}, opts.Threads)
	err := runTasks(ctx, tasks, opts, func(halt *halt) worker {
		s := &statsCounter{halt: halt}
		return func(t *task) func() {
			s.Stats = Stats{}
			s.walk(&t.pos, t.depth)
			return func() { total.add(&s.Stats, halt) }
		}
	})
	if err != nil {
		return Stats{}, err
	}
	return total, nil
}

// add need only guard Nodes from overflow, since no other figure is larger.
func (s *Stats) add(part *Stats, halt *halt) {
	s.Nodes = halt.add(s.Nodes, part.Nodes)
	s.Captures += part.Captures
	s.EnPassant += part.EnPassant
	s.Castles += part.Castles
	s.Promotions += part.Promotions
	s.Checks += part.Checks
	s.DiscoveredChecks += part.DiscoveredChecks
	s.DoubleChecks += part.DoubleChecks
	s.Mates += part.Mates
}

// statsCounter is one thread's walk of the tree for Breakdown.
type statsCounter struct {
	Stats
	halt  *halt
	plies plies
}

func (s *statsCounter) walk(pos *movegen.Position, depth int) {
	if s.halt.stopped() {
		return
	}
	ply := &s.plies[depth]
	for _, m := range pos.AppendMoves(ply.moves[:0], movegen.AllMoves) {
		pos.MakeInto(&ply.child, m)
		if depth > 1 {
			s.walk(&ply.child, depth-1)
			continue
		}
		s.noteMove(pos, m)
		if ply.child.Checkers() != 0 {
			s.noteCheck(&ply.child, m)
		}
	}
}

func (s *Stats) noteMove(before *movegen.Position, m movegen.Move) {
	s.Nodes++
	if before.Captured(m) != movegen.NoKind {
		s.Captures++
	}
	switch {
	case m.IsEnPassant():
		s.EnPassant++
	case m.IsCastling():
		s.Castles++
	case m.Promotion() != movegen.NoKind:
		s.Promotions++
	}
}

func (s *Stats) noteCheck(after *movegen.Position, m movegen.Move) {
	s.Checks++
	switch checkers := after.Checkers(); {
	case checkers.Count() > 1:
		s.DoubleChecks++
	case !checkers.Has(m.To()) && !m.IsCastling():
		s.DiscoveredChecks++
	}
	if after.CountMoves() == 0 {
		s.Mates++
	}
}
