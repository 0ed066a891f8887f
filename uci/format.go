package uci

import (
	"fmt"

	"tabiya/internal/bench"
	"tabiya/movegen"
	"tabiya/search"
	"tabiya/tt"
)

// formatInfo keeps to the order of fields that clients are known to cope with.
func formatInfo(p movegen.Position, info search.Info, showWDL bool) string {
	switch {
	case info.Message != "":
		return infoString(info.Message)
	case info.CurrentMove != movegen.NoMove:
		return fmt.Sprintf("info depth %d currmove %s currmovenumber %d", info.Depth, p.UCI(info.CurrentMove), info.Rank)
	}
	line := fmt.Appendf(make([]byte, 0, 256), "info depth %d seldepth %d multipv %d score %v", info.Depth, info.SelDepth, info.Rank, info.Score)
	switch info.Bound {
	case tt.Lower:
		line = append(line, " lowerbound"...)
	case tt.Upper:
		line = append(line, " upperbound"...)
	}
	if c := info.Chances; showWDL {
		line = fmt.Appendf(line, " wdl %d %d %d", c.Win, c.Draw, c.Loss)
	}
	line = fmt.Appendf(line, " nodes %d nps %d hashfull %d tbhits %d time %d pv",
		info.Nodes, bench.Speed(info.Nodes, info.Time), info.Hashfull, info.TablebaseHits, info.Time.Milliseconds())
	for _, m := range info.PV {
		line = append(append(line, ' '), p.UCI(m)...)
		p.MakeInto(&p, m)
	}
	return string(line)
}

func formatBestMove(p *movegen.Position, result search.Result) string {
	switch {
	case result.Move == movegen.NoMove:
		return "bestmove (none)"
	case result.Ponder == movegen.NoMove:
		return "bestmove " + p.UCI(result.Move)
	}
	var next movegen.Position
	p.MakeInto(&next, result.Move)
	return "bestmove " + p.UCI(result.Move) + " ponder " + next.UCI(result.Ponder)
}
