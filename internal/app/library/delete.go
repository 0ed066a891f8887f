package library

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"tabiya/internal/app/game"
	"tabiya/internal/app/study"
	"tabiya/movegen"
)

// Delete moves a game to where [Library.Restore] finds it. Its analysis goes with it,
// unless that is another game's too.
func (l *Library) Delete(name string) error {
	g, unreadable := l.Game(name)
	if err := l.move(name, name, path.Join(deletedFolder, name)); err != nil || unreadable != nil {
		return err
	}
	file := study.FileOf(g)
	if _, err := l.store.Read(file); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	shared, err := l.hasTwin(g)
	if !shared && err == nil {
		err = study.Move(l.store, g, file, path.Join(deletedFolder, file))
	}
	if err != nil {
		return fmt.Errorf("the game is deleted, but not its analysis: %w", err)
	}
	return nil
}

// hasTwin reports whether some game of the library has the same analysis as g.
func (l *Library) hasTwin(g *movegen.Game) (bool, error) {
	entries, err := l.Entries()
	sameMoves := reviewFileOf(g)
	return slices.ContainsFunc(entries, func(e *Entry) bool {
		if e.reviewFile != sameMoves {
			return false
		}
		other, err := l.Game(e.Name)
		return err == nil && study.FileOf(other) == study.FileOf(g)
	}), err
}

// Restore brings a deleted game back, with its analysis.
func (l *Library) Restore(name string) error {
	if err := l.move(name, path.Join(deletedFolder, name), name); err != nil {
		return err
	}
	if g, err := l.Game(name); err == nil {
		file := study.FileOf(g)
		if err := study.Move(l.store, g, path.Join(deletedFolder, file), file); err != nil {
			return fmt.Errorf("the game is back, but not its analysis: %w", err)
		}
	}
	return nil
}

func (l *Library) move(name, from, to string) error {
	if err := checkName(name); err != nil {
		return err
	}
	unlock, err := l.store.Lock(path.Base(name), 0)
	if errors.Is(err, game.ErrLocked) {
		return game.ErrOpenElsewhere
	} else if err != nil {
		return err
	}
	defer unlock()
	if err = l.store.Rename(from, to); errors.Is(err, fs.ErrNotExist) {
		return errors.New("that game is not there any more")
	}
	return err
}

// Deleted returns the names of the games that can be brought back.
func (l *Library) Deleted() (names []string, err error) {
	for _, folder := range gameFolders {
		files, err := l.store.List(path.Join(deletedFolder, folder))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			names = append(names, path.Join(folder, file))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !isGameName(name) }), nil
}

// RestoreAll brings back every deleted game, and returns their number.
func (l *Library) RestoreAll() (int, error) {
	names, err := l.Deleted()
	for i, name := range names {
		if err := l.Restore(name); err != nil {
			return i, err
		}
	}
	return len(names), err
}
