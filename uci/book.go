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
		if !hasFiles {
			return errNoFiles
		}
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
	if !s.settings.ownBook || p.FullmoveNumber() > s.settings.bookDepth || !s.bookRequest(limits).FromBook(p) {
		return movegen.NoMove, false
	}
	move, err := s.chooseBookMove(p)
	if err != nil {
		s.warn("%v", err)
	}
	return move, move != movegen.NoMove
}

func (s *session) chooseBookMove(p *movegen.Position) (movegen.Move, error) {
	if !s.settings.bestBookMove {
		seed := cmp.Or(uint64(s.settings.seed), rand.Uint64())
		return s.book().Pick(p, rand.New(rand.NewPCG(seed, p.Key())))
	}
	entries, err := s.book().Moves(p)
	if len(entries) == 0 {
		return movegen.NoMove, err
	}
	return entries[0].Move, nil
}

// bookRequest describes a go command, for the rule on which moves the book answers.
func (s *session) bookRequest(limits search.Limits) opening.Request {
	set := &s.settings
	return opening.Request{
		Analysis:   set.analyseMode || set.MultiPV > 1 || limits.Infinite || limits.Mate != 0 || limits.Moves != nil,
		FixedLimit: limits.Depth != 0 || limits.Nodes != 0,
		Rated:      set.rating() != 0,
		Weakened:   set.Level != search.Hard,
		UserBook:   s.bookFile != nil,
	}
}
