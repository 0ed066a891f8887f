package uci

import "tabiya/search"

// A browser has no file to log to, and merely importing a logger would add its
// JSON and networking to the download.

const debugLevel, infoLevel, warnLevel = 0, 1, 2

type logState struct{}

func newLogState(string) (logState, error) { return logState{}, nil }

func (*connection) openLog(path string) error {
	if path != "" {
		return errNoFiles
	}
	return nil
}

func (*connection) closeLog()                                    {}
func (*connection) logInput(string)                              {}
func (*connection) logTimeDecision(search.Limits, search.Result) {}

func (c *connection) sendAt(_ int, line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.write(line)
}
