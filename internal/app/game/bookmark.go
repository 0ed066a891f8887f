package game

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"tabiya/movegen"
)

// Bookmark lets a face that was cut off, as a page is by a reload, find its own
// game again among those of other windows.
type Bookmark struct {
	// Ticket stands for an unfinished game in the store, and is empty for any other.
	Ticket string `json:"ticket"`
	PGN    string `json:"pgn"`
}

// closingPatience is how long the session that was cut off may take to let go.
const closingPatience = 3 * time.Second

// Bookmark returns what [Config.Bookmark] needs to bring this game back.
func (s *Session) Bookmark() Bookmark {
	b := Bookmark{PGN: s.PGN()}
	if m := s.match; m.name != "" && s.isKept() && !m.over() {
		b.Ticket = ticketOf(m.name)
	}
	return b
}

// ticketOf is one-way, so that a face's client never names a file.
func ticketOf(name string) string {
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:8])
}

// resume reports whether it could put a bookmark's game on the board. The store's
// record comes first, since the game may have gone on elsewhere.
func (s *Session) resume(b Bookmark) bool {
	if m := s.takeByTicket(b.Ticket); m != nil {
		s.switchTo(m)
		s.emit(Began{})
		return true
	}
	m, err := decodeWhole(b.PGN)
	switch {
	case err != nil:
		return false
	case m.over() || m.plies() == 0: // nothing to play twice, so it still counts
		m.browsing = m.over()
		s.switchTo(m)
		s.emit(Began{})
	default:
		s.load(m, Terms{})
		if b.Ticket != "" {
			s.held = true
			s.emit(Offered{Copy: true})
		}
	}
	return true
}

func (s *Session) takeByTicket(ticket string) *match {
	for _, name := range s.shelf.unfinishedNames() {
		if ticketOf(name) != ticket {
			continue
		}
		unlock, err := s.shelf.store.Lock(name, closingPatience)
		if errors.Is(err, ErrLocked) {
			return nil
		} else if err == nil {
			unlock()
		}
		m, err := s.shelf.take(name)
		if s.report(err); m == nil || !m.over() {
			return m
		}
		m.unlock() // it is for recoverGames
	}
	return nil
}

// offerFrom offers the latest unfinished game if it began from a position.
func (s *Session) offerFrom(start *movegen.Position) bool {
	saved := s.shelf.takeLatest(s.report)
	if saved != nil && saved.game.Positions()[0].FEN() != start.FEN() {
		saved.unlock()
		return false
	}
	return s.offer(saved)
}
