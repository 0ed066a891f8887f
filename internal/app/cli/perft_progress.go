package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"tabiya/perft"
)

// A count shows nothing until it has lasted perftProgressDelay.
const (
	perftProgressDelay = time.Second
	perftRedrawTime    = 200 * time.Millisecond
)

// perftProgress keeps one line of a terminal up to date during a long count.
type perftProgress struct {
	terminal io.Writer // nil if there is none
	now      func() time.Time
	width    int // of what is on the line
}

func newPerftProgress(w io.Writer) *perftProgress {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return &perftProgress{terminal: w, now: time.Now}
	}
	return &perftProgress{}
}

// attachTo returns the options for counts that start now, one after another.
func (p *perftProgress) attachTo(opts perft.Options) perft.Options {
	if p.terminal == nil {
		return opts
	}
	began := p.now()
	due, before := began.Add(perftProgressDelay), 0.0
	opts.Progress = func(done float64) {
		now := p.now()
		if done < before {
			began, due = now, now.Add(perftProgressDelay)
			p.erase()
		}
		if before = done; now.Before(due) || done == 0 {
			return
		}
		due = now.Add(perftRedrawTime)
		left := now.Sub(began).Seconds() * (1 - done) / done
		text := fmt.Sprintf("%.1f%% done, about %v left", 100*done, time.Duration(min(left, 1e9))*time.Second)
		p.width = max(p.width, len(text))
		fmt.Fprintf(p.terminal, "\r%-*s", p.width, text)
	}
	return opts
}

func (p *perftProgress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width))
		p.width = 0
	}
}
