package uci

import (
	"tabiya/book"
	"tabiya/internal/engine/human"
	"tabiya/internal/version"
	"tabiya/search"
)

// session is the engine's state between commands.
type session struct {
	*connection
	queue        *queue
	engine       *search.Engine
	rescorer     *search.Engine // scores the moves of a weakened engine
	settings     settings
	lastPosition lastPosition
	bookFile     *book.Book // nil while the bundled book is in use
}

func newSession(conn *connection, q *queue) *session {
	s := &session{connection: conn, queue: q, engine: search.New(), rescorer: search.New(), settings: defaultSettings()}
	s.lastPosition.set([]string{"startpos"}, s.settings.variant())
	return s
}

// handlers holds what carries out each command.
var handlers = map[string]func(*session, command){
	"uci":        (*session).identify,
	"isready":    (*session).isReady,
	"setoption":  (*session).setOption,
	"ucinewgame": (*session).newGame,
	"position":   (*session).setPosition,
	"flip":       (*session).flip,
	"go":         (*session).runGo,
	"d":          (*session).display,
	"eval":       (*session).evaluate,
	"bench":      (*session).bench,
	"genfens":    (*session).generateOpenings,
	"spsa":       (*session).printTuningInput,
	"help":       (*session).help,
	// The queue has acted on the first three, and the others ask nothing.
	"stop": ignore, "ponderhit": ignore, "quit": ignore, "debug": ignore, "register": ignore,
}

func ignore(*session, command) {}

func (s *session) execute(cmd command) {
	if cmd.skipped != "" {
		s.warn("unknown command %.40q; try help", cmd.skipped)
	}
	if cmd.err != nil {
		s.warn("%v", cmd.err)
	}
	switch {
	case cmd.err != nil && cmd.name == "position":
		s.lastPosition = lastPosition{err: cmd.err}
	case cmd.name != "" && (cmd.err == nil || cmd.name == "go"): // a go is owed a move
		handlers[cmd.name](s, cmd)
	}
	if cmd.job != nil {
		s.queue.finish(cmd.job)
	}
}

func (s *session) sendBanner() {
	s.send(infoString("Tabiya " + version.String() + `, a UCI chess engine. Type "help" for its commands.`))
}

func (s *session) identify(command) {
	s.send("id name Tabiya " + version.String())
	s.send("id author The Tabiya authors")
	for _, o := range options() {
		s.send("option name " + o.name + " type " + o.declaration)
	}
	s.send("uciok")
}

func (s *session) isReady(command) {
	s.configureEngines()
	if s.settings.ownBook {
		s.book() // decoded now, and not on the clock
	}
	if s.settings.rating() != 0 {
		human.Builtin() // likewise, and a browser downloads it
	}
	s.send("readyok")
}

// configureEngines allocates what a search needs, if that has not happened yet.
func (s *session) configureEngines() {
	options := s.settings.searchOptions()
	err := s.engine.Configure(options)
	if err == nil && s.settings.isWeakened() {
		err = s.rescorer.Configure(search.Options{HashMB: 1, MoveOverhead: options.MoveOverhead, EvalFile: options.EvalFile})
	}
	if err != nil {
		s.warn("%v", err)
	}
}

func (s *session) newGame(command) {
	s.engine.NewGame()
	s.rescorer.NewGame()
}
