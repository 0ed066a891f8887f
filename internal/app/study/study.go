package study

import (
	"errors"
	"slices"

	"tabiya/internal/app/game"
	"tabiya/movegen"
)

// Study is the analysis of one game. Its tree always has the game's own moves,
// though they need not be its main line. Use it from one goroutine.
type Study struct {
	store  game.Store
	record *movegen.Game
	root   *Node
	// edited is false for as long as the tree is only the record's, and needs no saving.
	edited    bool
	deletions []deletion

	seen     string // the record's file, as it was last read or written
	outdated string // the file of the record before it went on, if that is to be removed
}

// deletion is the tree before a line was deleted, and after.
type deletion struct{ before, after *Node }

// The reasons to refuse an edit, beside [ErrNoSuchLine].
var (
	ErrPlayed     = errors.New("a move of the game itself cannot be deleted from its analysis")
	ErrNoDeletion = errors.New("no deleted line is left to bring back")
)

// New returns a study with a record's own variations and comments. The record
// must have no null move in its main line.
func New(store game.Store, record *movegen.Game) *Study {
	return &Study{store: store, record: record, root: treeOf(record)}
}

// Start returns the position at the root.
func (s *Study) Start() movegen.Position { return s.record.Positions()[0] }

// Root returns the tree, which is the study's own: do not change it.
func (s *Study) Root() *Node { return s.root }

// Edited reports whether a person has worked on the tree.
func (s *Study) Edited() bool { return s.edited }

// CanUndelete reports whether [Study.Undelete] would be taken.
func (s *Study) CanUndelete() bool { return len(s.deletions) > 0 }

// Follow takes in the game's record after a move, an undo or a review. In an edited
// tree, moves that were taken back stay. If the new record replaces the old one,
// as in a game in progress, the next save leaves no analysis with the old.
func (s *Study) Follow(record *movegen.Game, replaces bool) {
	if old := FileOf(s.record); old != FileOf(record) {
		if replaces && s.seen != "" {
			s.outdated = old
		}
		s.seen = ""
	}
	if s.edited {
		follow(s.root, s.record, record)
	} else {
		s.root = treeOf(record)
	}
	s.record = record
}

// follow gives a tree what a record has gained. Its new moves lead where they were played.
func follow(root *Node, old, record *movegen.Game) {
	root.merge(treeOf(old), treeOf(record))
	moves := record.Moves()
	root.add(moves...)
	shared := sharedPlies(old.Moves(), moves)
	root.find(moves[:shared]...).makeMain(moves[shared:])
}

// Add puts a line of legal moves in the tree, and reports whether any was new.
func (s *Study) Add(path Path) bool {
	if s.root.find(path...) != nil {
		return false
	}
	s.root.add(path...)
	s.edited = true
	return true
}

func (s *Study) edit(path Path, change func(*Node)) error {
	n := s.root.find(path...)
	if n == nil {
		return ErrNoSuchLine
	}
	change(n)
	s.edited = true
	return nil
}

// Promote moves the innermost variation on a path one place up.
func (s *Study) Promote(path Path) error { return s.edit(path, func(*Node) { s.root.promote(path) }) }

// MakeMain makes a path the beginning of the main line.
func (s *Study) MakeMain(path Path) error { return s.edit(path, func(*Node) { s.root.makeMain(path) }) }

// Delete removes the last move of a path, with all that follows it.
func (s *Study) Delete(path Path) error {
	if sharedPlies(path, s.record.Moves()) == len(path) {
		return ErrPlayed
	}
	return s.edit(path, func(*Node) {
		before := s.root.clone()
		s.root.remove(path)
		s.deletions = append(s.deletions, deletion{before, s.root.clone()})
	})
}

// Undelete brings back the line that was last deleted, and keeps what was done since.
func (s *Study) Undelete() error {
	last := len(s.deletions) - 1
	if last < 0 {
		return ErrNoDeletion
	}
	s.root.merge(s.deletions[last].after, s.deletions[last].before)
	s.deletions = slices.Delete(s.deletions, last, last+1)
	return nil
}

// Comment rewrites the comment after the last move of a path.
func (s *Study) Comment(path Path, rewrite func(old string) string) error {
	return s.edit(path, func(n *Node) { n.Comment = join(rewrite(n.Comment)) })
}
