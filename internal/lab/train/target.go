package train

import (
	"math"
	"slices"

	"tabiya/internal/engine/nnue"
	"tabiya/internal/lab/shard"
	"tabiya/movegen"
)

// pack adds the positions of a game that are trained on, each with the points
// that it should predict for its mover. An old network, if any, has a share in those.
func (c Config) pack(k *packer, game *shard.Game, old *nnue.Net) {
	defer k.endRun()
	if len(game.Children) > 0 {
		var p movegen.Position
		for parent, children := range game.Families() {
			k.addParent(parent, len(children))
			for _, child := range children {
				parent.MakeInto(&p, child.Move)
				k.addChild(&p, c.towards(old, &p, sigmoid(float64(child.Score)/c.TeacherScale)))
			}
		}
		return
	}
	targets, positions := c.targets(game), game.QuietPositions()
	if c.Hasty {
		positions = game.QuietAndHastyPositions()
	}
	for i, p := range positions {
		k.add(p, c.towards(old, p, targets[i]))
	}
}

// targets returns the points that each ply's position should predict for its
// mover: its score, moved some way towards what came of it.
//
// What came of it is the sum of the swings from each score to the next, and from
// the last to the result. With a horizon the later swings fade, which is TD(λ).
// That leaves out most of the luck of blunders.
func (c Config) targets(game *shard.Game) []float64 {
	targets := make([]float64, len(game.Plies))
	lastMover := game.Start.Turn()
	if len(game.Plies)%2 == 0 {
		lastMover = lastMover.Other()
	}
	lambda := 1.0
	if c.Horizon != 0 {
		lambda -= 1 / float64(c.Horizon)
	}
	next, swings := game.Result.Points(lastMover), 0.0
	for i, ply := range slices.Backward(game.Plies) {
		points := sigmoid(float64(ply.Score) / c.Scale)
		swings += next - points
		targets[i] = max(0, min(points+c.ResultWeight*swings, 1))
		next, swings = 1-points, -lambda*swings // as the other side sees them
	}
	return targets
}

// towards moves a target some way to what an older network, if any, predicts.
//
// That network stands in for the games that it learned from. Without it, new
// games would replace what it knows, noise and all, where they should add to it.
func (c Config) towards(old *nnue.Net, p *movegen.Position, target float64) float64 {
	if old == nil {
		return target
	}
	return target + c.Keep*(sigmoid(float64(old.Evaluate(p))/c.Scale)-target)
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
