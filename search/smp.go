package search

import "sync"

// searchInParallel is Lazy SMP: every worker searches the whole root by itself.
// They help each other only through the table, whose contents soon send them
// down different lines. The first worker keeps the time and does the reporting.
func searchInParallel(j *job, workers []*worker) variation {
	main, helpers := workers[0], workers[1:]
	helperLines := make([]variation, len(helpers))
	var running sync.WaitGroup
	for i, helper := range helpers {
		running.Go(func() {
			helper.start(j)
			helper.hasResult = true // the main worker answers for that
			helperLines[i] = helper.deepen()[0]
			helper.publishNodes()
		})
	}
	lines := main.deepen()
	j.stop.Store(true)
	running.Wait()

	overruled := false
	for _, line := range helperLines {
		if j.lineCount == 1 && line.outranks(&lines[0]) && !j.tablebases.decide(&line) {
			lines[0], overruled = line, true
		}
	}
	grown := j.completeLines(lines)
	j.reportProblems()
	if overruled || grown {
		main.report(lines...)
	}
	return lines[0]
}

// outranks prefers a shorter proved win, and otherwise a line that is both
// deeper and no worse. Depth does not undo the proof of a loss.
func (v *variation) outranks(other *variation) bool {
	if v.score.isWin() || other.score.isWin() {
		return v.score > other.score
	}
	return !other.score.isLoss() && v.depth > other.depth && v.score >= other.score
}
