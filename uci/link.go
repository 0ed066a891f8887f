package uci

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"tabiya/search"
)

// link is the way to the client, and the log of all that passes. It is safe
// for concurrent use.
type link struct {
	mu       sync.Mutex
	out      io.Writer
	fail     func(error)
	logLevel zerolog.Level
	logFile  *logFile
	log      zerolog.Logger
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

func newLink(out io.Writer, config Config, fail func(error)) (*link, error) {
	level, err := zerolog.ParseLevel(cmp.Or(config.LogLevel, "debug"))
	if err != nil {
		return nil, fmt.Errorf("log level: %w", err)
	}
	keepReaderRunnable()
	l := &link{out: out, fail: fail, logLevel: level, log: zerolog.Nop()}
	return l, l.openLog(config.LogFile)
}

// keepReaderRunnable lets Go run two threads even on one core. With one, a stop
// waits until the search is pre-empted, and the search then waits as long again
// behind the next blocking read. The system switches between two at once.
func keepReaderRunnable() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
}

// openLog switches the log to a file, or off if the path is empty.
func (l *link) openLog(path string) error {
	if path == "" {
		l.closeLog()
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return fmt.Errorf("log file: %w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropLog()
	l.logFile = &logFile{file: file}
	// zerolog's own timestamp has whole seconds, unless a global is changed.
	l.log = zerolog.New(l.logFile).Level(l.logLevel).Hook(zerolog.HookFunc(func(e *zerolog.Event, _ zerolog.Level, _ string) {
		e.Str("time", time.Now().Format("2006-01-02T15:04:05.000000Z07:00"))
	}))
	return nil
}

func (l *link) closeLog() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropLog()
}

func (l *link) dropLog() {
	if l.logFile != nil {
		_ = l.logFile.file.Close() // every record has been written or reported
	}
	l.logFile, l.log = nil, zerolog.Nop()
}

// record logs one event, and gives up a log that cannot be written.
func (l *link) record(event func(log *zerolog.Logger)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	event(&l.log)
	if l.logFile != nil && l.logFile.err != nil {
		l.write(infoString("stopped logging: " + l.logFile.err.Error()))
		l.dropLog()
	}
}

func (l *link) received(line string) {
	if line != "" {
		l.record(func(log *zerolog.Logger) { log.Info().Str("in", line).Send() })
	}
}

func (l *link) timeDecision(limits search.Limits, result search.Result) {
	l.record(func(log *zerolog.Logger) {
		event := log.Info()
		if c := limits.Clock; c != nil {
			event.Dur("clock_ms", c.Remaining).Dur("increment_ms", c.Increment).Int("moves_to_go", c.MovesToGo)
		}
		event.Dur("soft_ms", result.SoftLimit).Dur("hard_ms", result.HardLimit).Dur("used_ms", result.Time).
			Int("depth", result.Depth).Msg("time decision")
	})
}

// send writes a line to the client.
func (l *link) send(line string) { l.sendAt(zerolog.InfoLevel, line) }

// progress is send for a line that only a full log needs.
func (l *link) progress(line string) { l.sendAt(zerolog.DebugLevel, line) }

// notify sends free text, in a form that no client can mistake for more.
func (l *link) notify(format string, args ...any) {
	l.sendAt(zerolog.WarnLevel, infoString(fmt.Sprintf(format, args...)))
}

func (l *link) sendAt(level zerolog.Level, line string) {
	l.record(func(log *zerolog.Logger) {
		l.write(line)
		log.WithLevel(level).Str("out", line).Send()
	})
}

func (l *link) write(line string) {
	if _, err := io.WriteString(l.out, line+"\n"); err != nil {
		l.fail(fmt.Errorf("cannot write to the client: %w", err))
	}
}

// defuse breaks up the words that clients look for anywhere in a line.
var defuse = strings.NewReplacer("bestmove", "best-move", "readyok", "ready-ok", "uciok", "uci-ok", "pv", "p-v")

func infoString(text string) string {
	const keep = 150 // at each end: the cause tends to come last
	text = strings.Map(func(r rune) rune {
		if r == '\n' {
			return ';'
		}
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
	if len(text) > 2*keep {
		text = text[:keep] + "..." + text[len(text)-keep:]
	}
	return "info string " + defuse.Replace(text)
}
