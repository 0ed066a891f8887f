package uci

import (
	"strings"
	"testing"

	"tabiya/movegen"
	"tabiya/search"
)

func TestSpeedIsPlausibleBeforeTheClockTicks(t *testing.T) {
	if line := formatInfo(movegen.Start(), search.Info{Nodes: 1400}, false); !strings.Contains(line, " nps 1400000 ") {
		t.Errorf("got %q", line)
	}
}
