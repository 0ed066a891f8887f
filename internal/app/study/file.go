package study

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"tabiya/internal/app/game"
	"tabiya/movegen"
)

// A study's file is PGN with two games: the analysis, and the record that it last
// followed. The second tells a line that was deleted from one that is new in the record.
const (
	folder     = "analyses"
	versionTag = "TabiyaAnalysis"
	version    = 1
)

// FileOf names a study's file by its game, so that it is found wherever the game is
// opened from. Stored studies depend on it. A position with no moves is the same on any day.
func FileOf(record *movegen.Game) string {
	words := []string{record.Positions()[0].FEN()}
	for _, m := range record.Moves() {
		if m == movegen.NoMove { // a game on the board ends before it
			break
		}
		words = append(words, m.String())
	}
	if len(words) > 1 { // a missing tag counts as PGN writes it
		words = append(words, cmp.Or(record.Tag("Date"), "????.??.??"), cmp.Or(record.Tag("White"), "?"), cmp.Or(record.Tag("Black"), "?"))
	}
	sum := sha256.Sum256([]byte(strings.Join(words, "\n")))
	return fmt.Sprintf("%s/%x.pgn", folder, sum[:8])
}

// Encode returns the text of the study's file.
func (s *Study) Encode() string {
	g := s.Game()
	_ = g.SetTag(versionTag, strconv.Itoa(version)) // the name is valid
	return g.PGN() + s.record.PGN()
}

// decode returns a file's tree, brought up to date with the record.
func (s *Study) decode(text string) (*Node, error) {
	var games []*movegen.Game
	for g, err := range movegen.ReadPGN(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	stored := 0
	if len(games) > 0 {
		stored, _ = strconv.Atoi(games[0].Tag(versionTag))
	}
	switch {
	case stored > version:
		return nil, game.ErrNewer
	case stored < 1 || len(games) != 2:
		return nil, errors.New("it is not an analysis followed by its game")
	case games[0].Positions()[0].FEN() != s.Start().FEN():
		return nil, errors.New("it starts from another position")
	}
	root := treeOf(games[0])
	follow(root, games[1], s.record)
	return root, nil
}

// TakeIn adds the analysis in a text from [Study.Encode].
func (s *Study) TakeIn(text string) error {
	theirs, err := s.decode(text)
	if err != nil {
		return err
	}
	if s.edited {
		base, _ := s.decode(s.seen) // with none, all of theirs is new
		s.root.merge(base, theirs)
	} else {
		s.root, s.edited = theirs, true
	}
	return nil
}

// Load takes in what was saved on an earlier day or by another window, and reports
// whether there was any.
func (s *Study) Load() (bool, error) {
	name := FileOf(s.record)
	data, err := s.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && string(data) == s.seen {
		return false, nil
	}
	if err == nil {
		err = s.TakeIn(string(data))
	}
	if err != nil {
		return false, &game.FileError{Name: name, Err: err}
	}
	s.seen = string(data)
	return true, nil
}

// Save writes an edited study. A file that cannot be read is never written over.
func (s *Study) Save() error {
	if !s.edited {
		return nil
	}
	if _, err := s.Load(); err != nil {
		return err
	}
	name, text := FileOf(s.record), s.Encode()
	if text == s.seen {
		return nil
	}
	if err := s.store.Write(name, []byte(text)); err != nil {
		return err
	}
	if s.outdated != "" && s.outdated != name {
		_ = s.store.Remove(s.outdated) // it only takes room
	}
	s.seen, s.outdated = text, ""
	return nil
}

// Move gives the file of a game's study another name, if there is such a file. A study
// that already has that name is merged with it.
func Move(store game.Store, record *movegen.Game, from, to string) error {
	moved, err := store.Read(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	there, err := store.Read(to)
	if errors.Is(err, fs.ErrNotExist) {
		return store.Rename(from, to)
	} else if err != nil {
		return err
	}
	record = record.Clone()
	for slices.Contains(record.Moves(), movegen.NoMove) {
		record.Undo()
	}
	s := New(store, record)
	if err := s.TakeIn(string(there)); err != nil {
		return &game.FileError{Name: to, Err: err}
	}
	if err := s.TakeIn(string(moved)); err != nil {
		return &game.FileError{Name: from, Err: err}
	}
	if err := store.Write(to, []byte(s.Encode())); err != nil {
		return err
	}
	return store.Remove(from)
}
