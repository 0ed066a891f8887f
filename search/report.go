package search

import (
	"slices"

	"tabiya/internal/engine/wdl"
	"tabiya/movegen"
)

// report tells the caller about the best lines, best first.
func (j *job) report(lines ...variation) {
	if j.onInfo == nil {
		return
	}
	info := Info{
		Nodes: j.nodes.Load(), QuiescenceNodes: j.quiescenceNodes.Load(), Time: j.elapsed(),
		Hashfull: j.table.Hashfull(), TablebaseHits: j.tablebaseHits.Load(),
	}
	for i, line := range lines {
		info.Depth, info.SelDepth, info.Rank = line.depth, line.selDepth, i+1
		info.Bound, info.PV = line.bound, slices.Clone(line.moves)
		info.Score, info.Chances = j.reportedScore(&line)
		j.onInfo(info)
	}
}

// reportedScore puts a line's score into the terms that callers see.
func (j *job) reportedScore(line *variation) (Score, Chances) {
	score := j.tablebases.scoreOf(line)
	_, inTablebases := j.tablebases.rootMoves[line.moves[0]]
	switch {
	case score.isWin():
		return score, Chances{Win: 1000}
	case score.isLoss():
		return score, Chances{Loss: 1000}
	case inTablebases:
		return score, Chances{Draw: 1000}
	}
	root := j.game.Position()
	var c Chances
	c.Win, c.Draw, c.Loss = wdl.Fitted().Chances(int(score), wdl.Material(&root))
	if j.normalizesScores {
		score = normalize(score, &root)
	}
	return score, c
}

// normalize rescales an evaluation so that 100 wins half of the games.
func normalize(score Score, p *movegen.Position) Score {
	return clampEval(Score(wdl.Fitted().Centipawns(int(score), wdl.Material(p))))
}

// denormalize turns reported centipawns into the evaluation's units.
func denormalize(centipawns int, p *movegen.Position) Score {
	return Score(wdl.Fitted().Score(centipawns, wdl.Material(p)))
}

// reportProblems passes on what went wrong with tablebase files.
func (j *job) reportProblems() {
	if j.onInfo == nil {
		return
	}
	for _, problem := range j.tablebases.tables.Problems() {
		j.onInfo(Info{Message: problem.Error()})
	}
}

func (j *job) result(best variation) Result {
	r := Result{Score: best.score, Depth: best.depth, Nodes: j.nodes.Load(), Time: j.elapsed(), MovesIgnored: j.movesIgnored}
	if len(best.moves) > 0 {
		r.Move = best.moves[0]
		r.Score, _ = j.reportedScore(&best)
	}
	if len(best.moves) > 1 {
		r.Ponder = best.moves[1]
	}
	if j.budget.soft != forever {
		r.SoftLimit = j.budget.soft
	}
	if j.budget.hard != forever {
		r.HardLimit = j.budget.hard
	}
	return r
}
