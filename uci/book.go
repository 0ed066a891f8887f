package uci

import (
	"cmp"
	"math/rand/v2"

	"tabiya/book"
	"tabiya/internal/engine/opening"
	"tabiya/movegen"
	"tabiya/search"
)

// bookCheckDepth is the depth of the search that gives a book move its score.
const bookCheckDepth = 6

func (s *session) book() *book.Book {
	if s.bookFile != nil {
		return s.bookFile
	}
	return book.Builtin()
}

// openBook switches to a Polyglot file, or back to the bundled book.
func (s *session) openBook(path string) error {
	var opened *book.Book
	if path != "" {
		var err error
		if opened, err = book.Open(path); err != nil {
			return err
		}
	}
	s.closeBook()
	s.bookFile = opened
	return nil
}

func (s *session) closeBook() {
	if s.bookFile != nil {
		_ = s.bookFile.Close() // it was only read
		s.bookFile = nil
	}
}

func (s *session) bookMove(p *movegen.Position, limits search.Limits) (movegen.Move, bool) {
	if !s.bookIsOpen(p, limits) {
		return movegen.NoMove, false
	}
	seed := cmp.Or(uint64(s.settings.seed), rand.Uint64())
	move, err := s.book().Pick(p, rand.New(rand.NewPCG(seed, p.Key())))
	if err != nil {
		s.notify("%v", err)
	}
	return move, move != movegen.NoMove
}

// bookIsOpen reports whether this is play, as against analysis or a test.
func (s *session) bookIsOpen(p *movegen.Position, limits search.Limits) bool {
	switch set := &s.settings; {
	case !set.ownBook || set.analyseMode || set.multiPV > 1:
		return false
	case limits.Depth != 0 || limits.Nodes != 0 || limits.Mate != 0 || limits.Infinite || limits.Moves != nil:
		return false
	case set.limitStrength:
		return p.FullmoveNumber() <= opening.RatedBookMoves
	default:
		return set.level == search.Hard
	}
}
