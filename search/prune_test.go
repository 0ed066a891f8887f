package search

import (
	"testing"

	"tabiya/internal/testenv"
	"tabiya/movegen"
)

// These tests ask a single node a question whose answer the rules give, so they
// hold for any network and any sensible margins.

func TestNullMoveIsNotTrustedInAPawnEnding(t *testing.T) {
	// Whoever moves must let go of a pawn.
	w := workerAt(t, "8/8/7p/3pK2P/2kP4/8/8/8 w - -")
	beta := staticEval(w)
	if score := zeroWindow(w, beta, nullMoveVerificationDepth-1); score >= beta {
		t.Errorf("scored %v, as if the pawn could be kept", score)
	}
}

func TestDeepNullMoveIsVerified(t *testing.T) {
	// With a second piece, which is shut in, Black may try a pass.
	w := workerAt(t, "kbK4b/pp4p1/RP4P1/8/8/8/8/8 b - -")
	beta := staticEval(w) - 100
	if score := zeroWindow(w, beta, 20); score >= beta {
		t.Errorf("scored %v, but every move allows mate", score)
	}
}

func TestNullMoveProvesNoMate(t *testing.T) {
	// A pass would leave Black in zugzwang, and so be a mate that no move gives.
	w := workerAt(t, "kbK5/pp6/RP6/8/8/8/8/8 w - -")
	n := nodeAt(w, maxEval-1, maxEval, 20)
	n.eval, w.nullMoveFrom = n.beta, 1 // as inside a verification, so none follows
	if score := w.nullMove(n); score != n.beta {
		t.Errorf("a pass scored %v", score)
	}
}

func TestLeadIsNoExcuseInCheck(t *testing.T) {
	// White is far ahead, and mated after the only move, Qe1.
	const fen = "6k1/5ppp/8/Q7/8/8/5PPP/1r4K1 w - -"
	for depth := 2; depth < 10; depth++ {
		if score := zeroWindow(workerAt(t, fen), 0, depth); score != matedIn(3) {
			t.Errorf("depth %d: scored %v", depth, score)
		}
	}
}

func TestPruningNeverProvesAFalseMate(t *testing.T) {
	// The one capture allows mate on the back rank, and all else is a futile quiet move.
	const fen = "1r4k1/5ppp/8/4p3/8/8/5PPP/4R1K1 w - -"
	for depth := 2; depth < 8; depth++ {
		w := workerAt(t, fen)
		// The answer to the capture is known, however shallow the search.
		w.makeMove(1, moveOf(t, gameOf(t, fen), "e1e5"))
		w.search(-infinity, infinity, 10, 2, false)
		if score := w.searchMoves(nodeAt(w, 2000, 2001, depth)); score.isLoss() {
			t.Errorf("depth %d: scored %v", depth, score)
		}
	}
}

func TestGoodHistoryPutsOffLateMovePruning(t *testing.T) {
	movesSearched := func(history int) int {
		n := nodeAt(workerAt(t, middlegame), 0, 1, 3)
		for !n.isLateMove(&candidate{history: history}) {
			n.moveCount++
		}
		return n.moveCount
	}
	bad, none, good := movesSearched(-2*historyLimit), movesSearched(0), movesSearched(2*historyLimit)
	if bad >= none || none >= good {
		t.Errorf("pruning starts at move %d with a bad history, %d with none, and %d with a good one", bad, none, good)
	}
}

func TestMoveThatSurvivesItsReductionIsSearchedInFull(t *testing.T) {
	// After a2, Qg8+ Rxg8 Nf7 is mate, which one ply cannot see.
	const fen = "r6k/6pp/7N/8/1p6/pQ6/6PP/7K b - -"
	w := workerAt(t, fen)
	n := nodeAt(w, -maxEval-1, -maxEval, 8)
	n.moveCount, n.best = 30, n.alpha
	late := candidate{move: moveOf(t, gameOf(t, fen), "a3a2"), isQuiet: true, reduction: 20 * onePly}
	if score := w.searchMove(n, &late); score != matedIn(5) {
		t.Errorf("scored %v", score)
	}
}

func TestOnlyGoodMoveIsExtended(t *testing.T) {
	for move, want := range map[string]bool{"d4f5": true, "a2a3": false} {
		w := workerAt(t, queenHangs)
		c := candidate{move: moveOf(t, gameOf(t, queenHangs), move)}
		n := nodeAt(w, -infinity, infinity, 8)
		w.makeMove(1, c.move)
		n.ttScore = -w.search(-infinity, infinity, 7, 2, false)
		if w.singularSearch(n, &c); c.extension > 0 != want {
			t.Errorf("%s is extended by %d", move, c.extension)
		}
		if entry := entryAt(w.job.table, w.positions[1]); entry.Move != movegen.NoMove {
			t.Errorf("the search without %s left %+v in the table", move, entry)
		}
	}
}

func TestQuiescenceStandsPatOnlyOutOfCheck(t *testing.T) {
	for _, tc := range []struct {
		name, fen string
		isAhead   bool
	}{
		{"mated with a queen more", "6k1/5ppp/8/8/7Q/8/5PPP/1r4K1 w - -", false},
		{"king and queen forked", "6k1/5ppp/8/8/8/2Q5/4nPPP/6K1 w - -", false},
		{"a quiet move answers the check", "6k1/5ppp/8/8/7Q/7P/5PP1/1r4K1 w - -", true},
		{"the only capture loses the queen", "6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w - -", true},
		{"a rook down, but the queen hangs", "6k1/5ppp/r7/3q4/8/7P/5PP1/3Q2K1 w - -", true},
	} {
		if score := workerAt(t, tc.fen).quiesce(-1, 0, 1); score >= 0 != tc.isAhead {
			t.Errorf("%s: scored %v", tc.name, score)
		}
	}
}

func TestImprovingComparesWithTheSidesLastTurn(t *testing.T) {
	for _, tc := range []struct {
		fourAgo, twoAgo Score
		want            bool
	}{{50, -50, true}, {-50, 50, false}, {-50, noScore, true}, {50, noScore, false}} {
		w := workerAt(t, startFEN)
		w.stack(0).staticEval, w.stack(2).staticEval = tc.fourAgo, tc.twoAgo
		if got := w.isImproving(&node{ply: 4, staticEval: 0}); got != tc.want {
			t.Errorf("0 after %v and %v: improving is %v", tc.fourAgo, tc.twoAgo, got)
		}
	}
}

func TestProbCutNeedsACaptureThatWinsByFar(t *testing.T) {
	for fen, want := range map[string]string{queenHangs: "d4f5", middlegame: movegen.NoMove.String()} {
		w := workerAt(t, fen)
		beta := staticEval(w) + 50
		score, stored := w.probCut(nodeAt(w, beta-1, beta, 8)), entryAt(w.job.table, w.positions[1])
		if stored.Move.String() != want || score > beta != (fen == queenHangs) || stored.Depth >= 8 {
			t.Errorf("%s: scored %v for a beta of %v, and stored %+v", fen, score, beta, stored)
		}
	}
}

func TestForcingChecksAfterASacrificeAreFollowedToMate(t *testing.T) {
	testenv.Long(t)
	// Lasker against Thomas, London 1912, and the same with colors changed.
	for fen, key := range map[string]string{
		"rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 6 11": "h5h7",
		"r3k2r/ppp2ppp/3b4/3pn3/4n2q/1P2PB2/PBPPQ1PP/RN3RK1 b kq - 6 11": "h4h2",
	} {
		result, _ := searchOf(t, engineWith(t, Options{}), gameOf(t, fen), Limits{Nodes: 100_000})
		if result.Move.String() != key || !result.Score.isMate() {
			t.Errorf("%s: %v with %v", fen, result.Move, result.Score)
		}
	}
}
