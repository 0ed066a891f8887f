package human

import (
	"tabiya/eval"
	"tabiya/movegen"
)

// History is a game so far.
type History struct {
	Positions []movegen.Position // the last is the one to move in
	Moves     []movegen.Move     // one fewer
}

// HistoryOf returns the first plies of a game.
func HistoryOf(g *movegen.Game, plies int) History {
	return History{g.Positions()[:plies+1], g.Moves()[:plies]}
}

// Position returns the position to move in.
func (h History) Position() *movegen.Position { return &h.Positions[len(h.Moves)] }

// before returns the move of some plies ago and its position, or NoMove.
func (h History) before(plies int) (*movegen.Position, movegen.Move) {
	if i := len(h.Moves) - plies; i >= 0 {
		return &h.Positions[i], h.Moves[i]
	}
	return nil, movegen.NoMove
}

// Input is the model's input for a position.
type Input struct {
	Features []Feature // of the position
	Moves    []MoveInput
}

// MoveInput is the model's input for one move.
type MoveInput struct {
	Move     movegen.Move
	Features []Feature
	// static is the evaluation after the move, and qScore that of a quiescence
	// search, after the captures and checks that follow.
	static, qScore  int
	hasLooseChecker bool
	isQuietCheck    bool
	// gain is the material that it wins by static exchange, in pawns.
	gain int
}

// Player is the memory that choosing a move needs. Use it from one goroutine at
// a time.
type Player struct {
	searcher
	moves    []MoveInput
	features []Feature
}

// NewPlayer returns a player. It evaluates with the built-in network, which is
// the one that the model has learned to read.
func NewPlayer() *Player {
	return &Player{searcher: searcher{evaluator: eval.NewEvaluator(eval.Network{}, maxPly)}}
}

// Nodes returns the number of nodes that the last position took.
func (pl *Player) Nodes() int { return pl.nodes }

// quiescenceNodes bounds the quiescence search of one move, for boards full of queens.
const quiescenceNodes = 64

// Extract describes a position and some of its legal moves, at least one. The input
// holds until the next call.
func (pl *Player) Extract(h History, moves []movegen.Move) Input {
	pl.start(h.Positions)
	e := newExtractor(h, pl.features[:0])
	e.static, e.bestStatic, e.bestQScore = pl.evaluate(0), -infinity, -infinity
	pl.moves = pl.moves[:0]
	for _, m := range moves {
		pl.play(0, m)
		pl.nodeLimit = pl.nodes + quiescenceNodes
		o := MoveInput{Move: m, static: -pl.evaluate(1), qScore: -pl.search(-infinity, infinity, 0, 1)}
		e.bestStatic, e.bestQScore = max(e.bestStatic, o.static), max(e.bestQScore, o.qScore)
		pl.moves = append(pl.moves, o)
	}
	input := Input{Features: e.positionFeatures(), Moves: pl.moves}
	for i := range input.Moves {
		o := &input.Moves[i]
		after := &pl.path[1]
		e.p.MakeInto(after, o.Move)
		e.addScores(o, input.Moves, pl.repetitions(1))
		e.addMove(o.Move, after)
		o.Features, o.hasLooseChecker = e.take(), e.hasLooseChecker(o.Move, after)
		o.isQuietCheck, o.gain = isQuietCheck(e.p, o.Move, after), max(0, e.p.SEE(o.Move))
	}
	pl.features = e.features
	return input
}

// extractor lists the features of one position and its moves.
type extractor struct {
	History
	p        *movegen.Position
	us, them movegen.Color

	ours, theirs                   threat
	static, bestStatic, bestQScore int

	features []Feature
	taken    int // how many of the features have been given out
}

func newExtractor(h History, buffer []Feature) *extractor {
	p := h.Position()
	us, them := p.Turn(), p.Turn().Other()
	return &extractor{History: h, p: p, us: us, them: them, ours: threatBy(p, us), theirs: threatBy(p, them), features: buffer}
}

func (e *extractor) add(t featureTable, layer, row, column int) {
	e.features = append(e.features, t.at(layer, row, column))
}

// take returns the features that were added since it was last called.
func (e *extractor) take() []Feature {
	features := e.features[e.taken:len(e.features):len(e.features)]
	e.taken = len(e.features)
	return features
}

// relative turns the board round for Black.
func (e *extractor) relative(s movegen.Square) int { return int(s) ^ 56*int(e.us) }

func (e *extractor) positionFeatures() []Feature {
	p := e.p
	for s := range p.Occupied().Squares() {
		e.add(pieceOn, flag(p.Side(e.them).Has(s)), index(p.PieceAt(s).Kind()), e.relative(s))
	}
	captured := movegen.NoKind
	if before, m := e.before(1); m != movegen.NoMove {
		e.add(lastMovedTo, 0, index(before.PieceAt(m.From()).Kind()), e.relative(m.To()))
		captured = before.Captured(m)
	}
	e.add(lastCaptured, 0, flag(p.Checkers() != 0), int(captured))
	e.add(pieceCount, 0, 0, min(15, (p.Occupied().Count()-1)/2))
	if len(e.Moves) > 0 || IsOpening(p) { // a bare FEN often has no true move number
		e.add(moveNumber, 0, 0, moveNumbers.of(p.FullmoveNumber()))
	}
	e.add(bestScore, 0, 0, scores.of(e.bestQScore))
	e.add(materialLead, 0, 0, seeValues.of(p.Material(e.us)-p.Material(e.them)))
	e.add(mayCastle, 0, (p.Castling() & p.Side(e.us)).Count(), (p.Castling() & p.Side(e.them)).Count())
	e.add(threats, 0, gains.of(e.ours.gain), gains.of(e.theirs.gain))
	return e.take()
}

// addScores sets a move's scores beside those of the others.
func (e *extractor) addScores(o *MoveInput, all []MoveInput, repetitions int) {
	standing, better := standings.of(e.bestQScore), 0
	for i := range all {
		better += flag(all[i].qScore > o.qScore)
	}
	e.add(qScoreLoss, 0, standing, losses.of(e.bestQScore-o.qScore))
	e.add(staticLoss, 0, 0, losses.of(e.bestStatic-o.static))
	e.add(staticGain, 0, 0, scores.of(2*(o.static-e.static)))
	e.add(quiescenceLoss, 0, 0, losses.of(o.static-o.qScore))
	e.add(qScoreBucket, 0, 0, scores.of(o.qScore))
	e.add(qScoreRank, 0, 0, counts.of(better))
	if repetitions > 0 {
		e.add(repeats, 0, flag(repetitions > 1), standing)
	}
}
