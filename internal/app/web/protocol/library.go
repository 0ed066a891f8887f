package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"tabiya/internal/app/analysis"
	"tabiya/internal/app/coach"
	"tabiya/internal/app/game"
	"tabiya/internal/app/library"
	"tabiya/internal/app/words"
)

// libraryRequest is about the library, its report or its drill. Action says which
// other fields it has.
type libraryRequest struct {
	Action string
	Name   string // of a game, or of the player
	Filter library.Filter
	Offset int  // into the games that pass the filter
	Review bool // a game, once it is open
	// A file comes in parts, each in the request's Data.
	First, Last bool
	Today       string // the browser's date
}

// librarySession is a tab's part of the library.
type librarySession struct {
	*library.Library
	store     game.Store
	coach     *coach.Coach
	importing *library.Import
	faults    []string // of the file that is being imported
	reviewing analysis.Job
	sitting   sitting
}

// maxThreads bounds the memory of a review, as each has a table.
const maxThreads = 8

// notice is what the library's screen says of a request.
type notice struct {
	Text    string `json:"text"`
	IsError bool   `json:"isError"`
}

func (s *session) openLibrary(store game.Store) {
	s.library.store = store
	s.library.Library = library.Open(store, func(err error) { s.send("libraryNotice", 0, notice{words.PassedOver(err), true}) })
	s.library.coach = coach.New(s.library.Library, analysis.Settings{Threads: min(runtime.GOMAXPROCS(0), maxThreads), OnDemand: true})
}

// handleLibrary shows a failure on the library's screen, which covers the game's.
func (s *session) handleLibrary(ctx context.Context, r *request) {
	if err := s.libraryAction(ctx, r); err != nil {
		s.send("libraryNotice", r.Serial, notice{words.Sentence(err.Error()), true})
	}
}

func (s *session) libraryAction(ctx context.Context, r *request) error {
	l, q := &s.library, &r.Library
	switch q.Action {
	case "import":
		return s.importPart(r)
	case "open":
		return s.openGame(ctx, r)
	case "delete":
		return l.Delete(q.Name)
	case "restore":
		if q.Name != "" {
			return l.Restore(q.Name)
		}
		_, err := l.RestoreAll()
		return err
	case "stop":
		l.reviewing.Stop()
		return nil
	case "try", "answer", "next", "leave":
		s.drillAction(ctx, r)
		return nil
	}
	entries, err := l.Entries()
	if err != nil {
		return err
	}
	player := l.Player(entries)
	switch q.Filter.Player = player; q.Action {
	case "list":
		s.send("games", r.Serial, s.newGamesView(entries, q))
	case "report":
		s.send("report", r.Serial, newReportView(coach.NewReport(l.Library, entries, player), entries))
	case "player":
		_, err = l.Choose(entries, q.Name)
	case "export":
		err = s.export(entries, r)
	case "review":
		s.reviewGames(ctx, coach.Waiting(entries, player), r.Serial)
	case "drill":
		err = s.beginDrill(ctx, entries, player, r)
	default:
		err = fmt.Errorf("the library has no action %.20q", q.Action)
	}
	return err
}

// opened answers a request to open a game.
type opened struct {
	Side string `json:"side"` // the player's, if any
}

func (s *session) openGame(ctx context.Context, r *request) error {
	q := &r.Library
	g, err := s.library.Game(q.Name)
	if err != nil {
		return err
	}
	if strings.HasPrefix(q.Name, game.UnfinishedFolder+"/") {
		if err = s.do(ctx, game.Reopen{Name: q.Name}); err == nil {
			s.send("opened", r.Serial, opened{})
		}
		return err
	}
	var answer opened
	entries, err := s.library.Entries()
	if side, plays := library.Describe(g).SideOf(s.library.Player(entries)); plays {
		answer.Side = sideName(side)
	}
	record, recordErr := game.NewRecord(g)
	if err = cmp.Or(err, recordErr); err == nil {
		err = s.do(ctx, game.Load{Record: record, KeepCurrent: true})
	}
	if err != nil {
		return err
	}
	if s.send("opened", r.Serial, answer); q.Review {
		return s.do(ctx, game.Review{})
	}
	return nil
}

// export sends one game, or with no name all that pass the filter.
func (s *session) export(entries []*library.Entry, r *request) error {
	var text strings.Builder
	q, file := &r.Library, "tabiya-games-"+r.Library.Today+".pgn"
	for _, e := range entries {
		if e.Name == q.Name {
			file = e.FileName()
		} else if q.Name != "" || !q.Filter.Takes(e) {
			continue
		}
		pgn, err := s.library.PGN(e.Name, q.Name != "")
		if err != nil {
			return err
		}
		text.WriteString(pgn)
	}
	if text.Len() == 0 {
		return errors.New("there is no such game to export")
	}
	s.send("exported", r.Serial, map[string]string{"file": file, "text": text.String()})
	return nil
}

type reviewProgress struct {
	Text    string  `json:"text"`
	Share   float64 `json:"share"`
	Running bool    `json:"running"`
}

func (s *session) reviewGames(ctx context.Context, games []*library.Entry, serial int) {
	s.library.reviewing.Start(ctx, func(ctx context.Context) {
		start, done := time.Now(), 0
		tell := func(running bool) {
			text := words.Reviewing(done, len(games), time.Since(start))
			s.send("reviewingGames", serial, reviewProgress{text, float64(done) / float64(max(1, len(games))), running})
		}
		tell(true)
		err := s.library.coach.Review(ctx, games, func(n int) {
			done = n
			tell(true)
		})
		if tell(false); err != nil && ctx.Err() == nil {
			s.send("libraryNotice", serial, notice{words.Sentence(err.Error()), true})
		}
	})
}
