// Package library is all the games that a person has, played here or imported, with
// their reviews. It knows no front end, and keeps everything in a [game.Store]:
//
//	games/, unfinished/  the games played here, which package game writes
//	imported/            the others, a PGN file each
//	analyses/            the lines that were tried in them, which package study writes
//	deleted/             games that can still be brought back, and their analyses
//	reviews/             a JSON file for each sequence of moves
//	drill.json           how far each drill position has come
//	player.json          whose games they are
//	index.csv            a cache, which can be thrown away
//
// Each file is written whole, and only drill.json is read and then changed, under a
// lock. So any number of windows can share a store.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"tabiya/internal/app/game"
	"tabiya/internal/app/idle"
	"tabiya/movegen"
)

const (
	importedFolder = "imported"
	deletedFolder  = "deleted"
)

var gameFolders = []string{game.FinishedFolder, game.UnfinishedFolder, importedFolder}

// Library is safe for concurrent use.
type Library struct {
	store  game.Store
	notice func(error)

	mutex   sync.Mutex
	index   idle.Slot[map[string]*Entry] // by name
	noticed sync.Map
}

// Open reads nothing yet. Unless it is nil, notice hears once of each file that
// is passed over.
func Open(store game.Store, notice func(error)) *Library {
	return &Library{store: store, notice: notice}
}

func (l *Library) report(err error) {
	if _, again := l.noticed.LoadOrStore(err.Error(), true); !again && l.notice != nil {
		l.notice(err)
	}
}

// stamper is a store whose files other programs can change. A file's stamp changes with it.
type stamper interface {
	Stamp(name string) string
}

// Entries returns every game, newest first. It reads only the files that the index lacks.
func (l *Library) Entries() ([]*Entry, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	known := l.index.Take()
	if known == nil {
		data, _ := l.store.Read(indexFile) // without it, the games are read
		known = decodeIndex(data)
	}
	reviews, err := l.store.List(reviewFolder)
	if err != nil {
		return nil, err
	}
	index, changed := make(map[string]*Entry, len(known)), false
	for _, folder := range gameFolders {
		files, err := l.store.List(folder)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := folder + "/" + file
			if e := l.current(name, known[name], reviews); e != nil {
				index[name], changed = e, changed || e != known[name] && !e.InProgress() && !reflect.DeepEqual(e, known[name])
			}
		}
	}
	entries := slices.SortedFunc(maps.Values(index), newestFirst)
	if l.index.Put(index, idle.Awhile, nil); changed {
		_ = l.store.Write(indexFile, encodeIndex(entries)) // a library that is read-only is only slower
	}
	return entries, nil
}

func newestFirst(a, b *Entry) int {
	if a.Date != b.Date {
		return strings.Compare(b.Date, a.Date)
	}
	return cmp.Or(strings.Compare(b.time, a.time), strings.Compare(b.Name, a.Name))
}

// current returns the known entry if that still holds, or else a new one, or nil.
func (l *Library) current(name string, known *Entry, reviews []string) *Entry {
	if !isGameName(name) {
		return nil
	}
	var stamp string
	if s, ok := l.store.(stamper); ok {
		stamp = s.Stamp(name)
	}
	hasReview := func(e *Entry) bool {
		_, found := slices.BinarySearch(reviews, e.reviewFile)
		return found
	}
	if e := known; e != nil && e.stamp == stamp && !e.InProgress() {
		// A review without its difficulties may have got them since.
		if found := hasReview(e); found && e.IsRated() || !found && e.Digest == nil {
			return e
		}
	}
	g, err := l.Game(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) { // another window has just moved it
			l.report(err)
		}
		return nil
	}
	e := newEntry(name, g)
	if e.stamp = stamp; hasReview(e) {
		e.Digest = newDigest(g, l.Review(g))
	}
	return e
}

// isGameName keeps a name that came from a page inside the folders of games.
func isGameName(name string) bool {
	folder, file, _ := strings.Cut(name, "/")
	return slices.Contains(gameFolders, folder) && path.Ext(file) == ".pgn" && !strings.ContainsAny(file, `/\`)
}

func checkName(name string) error {
	if !isGameName(name) {
		return fmt.Errorf("%.40q is not the name of a game", name)
	}
	return nil
}

// Game reads the game of an [Entry.Name].
func (l *Library) Game(name string) (*movegen.Game, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	data, err := l.store.Read(name)
	if err != nil {
		return nil, err
	}
	g := new(movegen.Game)
	if err := g.UnmarshalText(data); err != nil {
		return nil, &game.FileError{Name: name, Err: err}
	}
	return g, nil
}

// PGN returns a game's record, and if asked writes its review into that.
func (l *Library) PGN(name string, withReview bool) (string, error) {
	g, err := l.Game(name)
	if err != nil {
		return "", err
	}
	if withReview {
		if report := l.Report(g); report != nil {
			report.Annotate(g)
		}
	}
	return g.PGN(), nil
}
