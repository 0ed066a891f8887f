package uci

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
)

// connection is the way to the client, and the log of all that passes. It is
// safe for concurrent use.
type connection struct {
	mu   sync.Mutex
	out  io.Writer
	fail func(error)
	logState
}

func newConnection(out io.Writer, config Config, fail func(error)) (*connection, error) {
	log, err := newLogState(config.LogLevel)
	if err != nil {
		return nil, fmt.Errorf("log level: %w", err)
	}
	keepReaderRunnable()
	c := &connection{out: out, fail: fail, logState: log}
	return c, c.openLog(config.LogFile)
}

// keepReaderRunnable lets Go run two threads even on one core. With one, a stop
// waits until the search is pre-empted, and the search then waits as long again
// behind the next blocking read. The system switches between two at once.
func keepReaderRunnable() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
}

// send writes a line to the client.
func (c *connection) send(line string) { c.sendAt(infoLevel, line) }

// sendProgress is send for a line that only a full log needs.
func (c *connection) sendProgress(line string) { c.sendAt(debugLevel, line) }

// warn sends free text, in a form that no client can mistake for more.
func (c *connection) warn(format string, args ...any) {
	c.sendAt(warnLevel, infoString(fmt.Sprintf(format, args...)))
}

func (c *connection) write(line string) {
	if _, err := io.WriteString(c.out, line+"\n"); err != nil {
		c.fail(fmt.Errorf("cannot write to the client: %w", err))
	}
}

// hyphenateKeywords breaks up the words that clients look for anywhere in a line.
var hyphenateKeywords = strings.NewReplacer("bestmove", "best-move", "readyok", "ready-ok", "uciok", "uci-ok")

func infoString(text string) string {
	const keep = 450 // at each end: the cause tends to come last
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
	words := strings.Split(hyphenateKeywords.Replace(text), " ")
	for i, word := range words {
		if word == "pv" { // which clients look for only as a whole word
			words[i] = "p-v"
		}
	}
	return "info string " + strings.Join(words, " ")
}
