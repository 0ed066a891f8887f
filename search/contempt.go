package search

// setContempt makes a draw count against the side to move at the root, so that it
// plays on where it stands slightly worse.
func (j *job) setContempt(centipawns int) {
	if centipawns == 0 || j.limits.isAnalysis() {
		return
	}
	root := j.game.Position()
	j.contempt = denormalize(centipawns, &root)
	// Scores now depend on whose side the engine is on, and the factor is arbitrary.
	j.ttSalt ^= uint64(centipawns*(1-2*int(root.Turn()))) * 0xbb67ae8584caa73b
}

// drawAt returns what a draw is worth to the side to move at ply.
func (w *worker) drawAt(ply int) Score { return w.drawScores[ply&1] }
