//go:build !js

package uci

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/rs/zerolog"

	"tabiya/search"
)

const debugLevel, infoLevel, warnLevel = zerolog.DebugLevel, zerolog.InfoLevel, zerolog.WarnLevel

type logState struct {
	logLevel zerolog.Level
	logFile  *logFile
	log      zerolog.Logger
}

func newLogState(levelName string) (logState, error) {
	level, err := zerolog.ParseLevel(cmp.Or(levelName, "debug"))
	return logState{logLevel: level, log: zerolog.Nop()}, err
}

// logFile keeps its first error instead of returning it, because zerolog would
// print that on standard error, which clients take badly.
type logFile struct {
	file *os.File
	err  error
}

func (f *logFile) Write(record []byte) (int, error) {
	if f.err == nil {
		_, f.err = f.file.Write(record)
	}
	return len(record), nil
}

// openLog switches the log to a file, or off if the path is empty.
func (c *connection) openLog(path string) error {
	if path == "" {
		c.closeLog()
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return fmt.Errorf("log file: %w", err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dropLog()
	c.logFile = &logFile{file: file}
	// zerolog's own timestamp has whole seconds, unless a global is changed.
	c.log = zerolog.New(c.logFile).Level(c.logLevel).Hook(zerolog.HookFunc(func(e *zerolog.Event, _ zerolog.Level, _ string) {
		e.Str("time", time.Now().Format("2006-01-02T15:04:05.000000Z07:00"))
	}))
	return nil
}

func (c *connection) closeLog() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dropLog()
}

func (c *connection) dropLog() {
	if c.logFile != nil {
		_ = c.logFile.file.Close() // every record has been written or reported
	}
	c.logFile, c.log = nil, zerolog.Nop()
}

// logEvent logs one event, and gives up a log that cannot be written.
func (c *connection) logEvent(event func(log *zerolog.Logger)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	event(&c.log)
	if c.logFile != nil && c.logFile.err != nil {
		c.write(infoString("stopped logging: " + c.logFile.err.Error()))
		c.dropLog()
	}
}

func (c *connection) logInput(line string) {
	if line != "" {
		c.logEvent(func(log *zerolog.Logger) { log.Info().Str("in", line).Send() })
	}
}

func (c *connection) logTimeDecision(limits search.Limits, result search.Result) {
	c.logEvent(func(log *zerolog.Logger) {
		event := log.Info()
		if clock := limits.Clock; clock != nil {
			event.Dur("clock_ms", clock.Remaining).Dur("increment_ms", clock.Increment).Int("moves_to_go", clock.MovesToGo)
		}
		event.Dur("soft_ms", result.SoftLimit).Dur("hard_ms", result.HardLimit).Dur("used_ms", result.Time).
			Int("depth", result.Depth).Msg("time decision")
	})
}

func (c *connection) sendAt(level zerolog.Level, line string) {
	c.logEvent(func(log *zerolog.Logger) {
		c.write(line)
		log.WithLevel(level).Str("out", line).Send()
	})
}
