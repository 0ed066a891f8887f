package cli

import (
	"fmt"
	"io"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"tabiya/internal/app/analysis"
	"tabiya/internal/cmdline"
	"tabiya/internal/memory"
	"tabiya/search"
)

// maxAnalysisThreads is the limit of the UCI option too.
const maxAnalysisThreads = 1024

// analysisFlags are those that review and solve share.
type analysisFlags struct {
	flags    *pflag.FlagSet
	settings analysis.Settings
}

func addAnalysisFlags(flags *pflag.FlagSet, defaultNodes uint64) *analysisFlags {
	a := &analysisFlags{flags: flags}
	s := &a.settings
	flags.Uint64Var(&s.Limit.Nodes, "nodes", 0, fmt.Sprintf("search each position for `N` nodes (default %d, if there is no other limit)", defaultNodes))
	flags.IntVar(&s.Limit.Depth, "depth", 0, "search each position to `N` plies")
	flags.Func("movetime", "search each position for `TIME`: milliseconds, or such as 2s", func(text string) (err error) {
		if _, err = strconv.ParseFloat(text, 64); err == nil {
			text += "ms"
		}
		s.Limit.MoveTime, err = time.ParseDuration(text)
		return err
	})
	flags.IntVar(&s.Threads, "threads", runtime.GOMAXPROCS(0), "search `N` positions at once")
	flags.IntVar(&s.HashMB, "hash", 16, "give each thread a table of up to `MB` megabytes")
	flags.StringVar(&s.SyzygyPath, "syzygy", "", "use the tablebases in `FOLDERS`, separated as in PATH")
	return a
}

// check returns the settings, with notices going to w.
func (a *analysisFlags) check(w io.Writer) (analysis.Settings, error) {
	s := a.settings
	s.Notice = func(message string) { fmt.Fprintln(w, message) }
	switch {
	case a.flags.Changed("nodes") && s.Limit.Nodes == 0:
		return s, cmdline.UsageErrorf("--nodes must be at least 1")
	case a.flags.Changed("depth") && (s.Limit.Depth < 1 || s.Limit.Depth > search.MaxDepth):
		return s, cmdline.UsageErrorf("--depth must be from 1 to %d", search.MaxDepth)
	case a.flags.Changed("movetime") && s.Limit.MoveTime < time.Millisecond:
		return s, cmdline.UsageErrorf("--movetime must be at least 1ms")
	case s.Threads < 1 || s.Threads > maxAnalysisThreads:
		return s, cmdline.UsageErrorf("--threads must be from 1 to %d", maxAnalysisThreads)
	case s.HashMB < 1:
		return s, cmdline.UsageErrorf("--hash must be at least 1")
	case s.Threads > 1:
		// Each has an engine of its own, which cannot know of the others.
		if err := memory.CheckHeap(s.Threads * (min(s.HashMB, 1<<20) + search.ThreadMB)); err != nil {
			return s, fmt.Errorf("%d threads: %w; lower --threads or --hash", s.Threads, err)
		}
	}
	return s, nil
}
