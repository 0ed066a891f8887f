package uci

import (
	"tabiya/movegen"
	"tabiya/search"
)

// settings holds the value of every option.
type settings struct {
	level            search.Level
	limitStrength    bool
	elo              int
	seed             int
	ownBook          bool
	bookFile         string
	hashMB           int
	threads          int
	moveOverhead     int // in milliseconds
	multiPV          int
	ponder           bool
	chess960         bool
	analyseMode      bool
	showWDL          bool
	evalFile         string
	syzygyPath       string
	syzygyProbeLimit int
	logFile          string
}

func defaultSettings() settings {
	return settings{elo: 1500, ownBook: true, hashMB: 16, threads: 1, moveOverhead: 10, multiPV: 1, syzygyProbeLimit: 7}
}

// options lists the options in the order in which a GUI shows them.
func options() []option {
	return append([]option{
		levelOption("Difficulty"),
		checkOption("UCI_LimitStrength", func(s *settings) *bool { return &s.limitStrength }),
		spinOption("UCI_Elo", search.MinElo, search.MaxElo, func(s *settings) *int { return &s.elo }),
		spinOption("Seed", 0, 1<<31-1, func(s *settings) *int { return &s.seed }),
		checkOption("OwnBook", func(s *settings) *bool { return &s.ownBook }),
		pathOption("BookFile", func(s *settings) *string { return &s.bookFile }).withEffect((*session).openBook),
		spinOption("Hash", 1, 1<<20, func(s *settings) *int { return &s.hashMB }),
		buttonOption("Clear Hash", func(s *session) { s.newGame(command{}) }),
		spinOption("Threads", 1, 1024, func(s *settings) *int { return &s.threads }),
		checkOption("Ponder", func(s *settings) *bool { return &s.ponder }),
		spinOption("MultiPV", 1, 256, func(s *settings) *int { return &s.multiPV }),
		spinOption("Move Overhead", 0, 5000, func(s *settings) *int { return &s.moveOverhead }),
		checkOption("UCI_Chess960", func(s *settings) *bool { return &s.chess960 }),
		checkOption("UCI_AnalyseMode", func(s *settings) *bool { return &s.analyseMode }),
		checkOption("UCI_ShowWDL", func(s *settings) *bool { return &s.showWDL }),
		pathOption("EvalFile", func(s *settings) *string { return &s.evalFile }),
		pathOption("SyzygyPath", func(s *settings) *string { return &s.syzygyPath }),
		spinOption("SyzygyProbeLimit", 0, 7, func(s *settings) *int { return &s.syzygyProbeLimit }),
		pathOption("LogFile", func(s *settings) *string { return &s.logFile }).withEffect((*session).openLog),
	}, tuningOptions()...)
}

func (s *settings) variant() movegen.Variant {
	if s.chess960 {
		return movegen.Chess960
	}
	return movegen.Standard
}

func (s *settings) searchOptions() search.Options {
	options := search.Options{
		Seed:             uint64(s.seed),
		HashMB:           s.hashMB,
		Threads:          s.threads,
		MultiPV:          s.multiPV,
		MoveOverhead:     milliseconds(int64(s.moveOverhead)),
		EvalFile:         s.evalFile,
		SyzygyPath:       s.syzygyPath,
		SyzygyProbeLimit: max(1, s.syzygyProbeLimit), // there, 0 means the default
	}
	switch {
	case s.analyseMode:
	case s.limitStrength:
		options.Elo = s.elo
	default:
		options.Level = s.level
	}
	return options
}
