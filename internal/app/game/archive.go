package game

import (
	"bytes"
	"path"
	"strings"
	"time"
)

// A game that ends must reach the archive and the tally, once each, wherever the
// process is killed. So it goes in steps that another process can finish:
//
//  1. Its record is saved with the result, still among the unfinished games.
//  2. The new tally is written as a draft, which bears the game's name.
//  3. The record is moved to the archive.
//  4. The draft becomes the tally.
//
// A draft holds if its game is in the archive, and is void if not. All but the
// first step are made under one lock.
const (
	archiveLock     = "archive"
	archivePatience = 30 * time.Second

	draftPrefix, draftSuffix = "tally-with-", ".json"
)

func draftOf(name string) string { return draftPrefix + name + draftSuffix }

// count is what became of a game in the tally.
type count struct {
	score   Score // zero if the game was not counted
	trouble error // with the tally's file
}

// archive keeps a game for good, and tallies it if it counts. After an error it
// is safe to try again.
func (s shelf) archive(m *match) (count, error) {
	if m.plies() > 0 {
		if err := s.save(m); err != nil {
			return count{}, err
		}
	}
	return s.archiveSaved(m)
}

func (s shelf) archiveSaved(m *match) (c count, err error) {
	unlock, err := s.lockArchive()
	if err != nil {
		return count{}, err
	}
	defer unlock()
	var tally Tally
	if m.counts() {
		if tally, c.trouble = s.readTally(); tally != nil {
			c.score = tally.add(m)
		}
	}
	switch {
	case m.plies() > 0:
		err = s.moveToArchive(m, tally)
	case tally != nil: // a game of no moves has no record
		err = s.store.Write(tallyFile, tally.encode())
	}
	if err != nil {
		return count{trouble: c.trouble}, err
	}
	m.unlock()
	if err := s.settleDrafts(); err != nil {
		c.trouble = err // the draft stays, for whoever comes next
	}
	return c, nil
}

// moveToArchive makes steps 2 and 3. The tally is nil if it does not change.
func (s shelf) moveToArchive(m *match, tally Tally) error {
	if other, err := s.store.Read(archived(m.name)); err == nil {
		if ours, _ := s.store.Read(unfinished(m.name)); bytes.Equal(ours, other) {
			return s.store.Remove(unfinished(m.name)) // a move between disks was cut short
		}
		if err := s.rename(m); err != nil {
			return err
		}
	}
	if tally != nil {
		if err := s.store.Write(draftOf(m.name), tally.encode()); err != nil {
			return err
		}
	}
	return s.store.Rename(unfinished(m.name), archived(m.name))
}

// lockArchive first finishes what the last holder of the lock did not.
func (s shelf) lockArchive() (unlock func(), err error) {
	if unlock, err = s.store.Lock(archiveLock, archivePatience); err != nil {
		return nil, err
	}
	if err := s.settleDrafts(); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

// drafted returns the names of the games that have a draft of the tally.
func (s shelf) drafted() (games []string, err error) {
	names, err := s.store.List(".")
	for _, name := range names {
		if game := strings.TrimSuffix(strings.TrimPrefix(name, draftPrefix), draftSuffix); name == draftOf(game) && path.Ext(game) == ".pgn" {
			games = append(games, game)
		}
	}
	return games, err
}

func (s shelf) settleDrafts() error {
	games, err := s.drafted()
	if err != nil {
		return err
	}
	for _, name := range games {
		holds, err := has(s.store, archived(name))
		if holds {
			err = s.store.Rename(draftOf(name), tallyFile)
		} else if err == nil {
			err = s.store.Remove(draftOf(name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// recoverGames finishes the steps for the games of processes that were killed.
// What fails is tried again at the next start.
func (s shelf) recoverGames(report func(error)) {
	if games, _ := s.drafted(); len(games) > 0 {
		if unlock, err := s.lockArchive(); err == nil {
			unlock()
		}
	}
	for _, name := range s.unfinishedNames() {
		if !s.hasEnded(name) {
			continue
		}
		m, err := s.take(name)
		if report(err); m == nil {
			continue
		}
		c, err := s.archiveSaved(m)
		m.unlock()
		report(err)
		report(c.trouble)
	}
}

// hasEnded needs no lock, since a game that has ended never goes on by that name.
func (s shelf) hasEnded(name string) bool {
	data, err := s.store.Read(unfinished(name))
	if err != nil || bytes.HasSuffix(bytes.TrimSpace(data), []byte(Undecided)) {
		return false
	}
	m, err := decodeWhole(string(data))
	return err == nil && m.over()
}
