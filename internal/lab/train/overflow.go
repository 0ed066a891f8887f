package train

import (
	"math"

	"tabiya/internal/engine/nnue"
	"tabiya/movegen"
)

// preventOverflow clips the input weights of each unit just enough that no
// legal set of men takes its sum beyond 16 bits. One limit for all, a 32nd of
// the range, would be simpler, but queens' weights grow well past that.
func preventOverflow(input []int16, width int) {
	for unit := range width {
		for _, sign := range []int{1, -1} {
			var largest [2][movegen.King + 1]int
			for color := range largest {
				for kind := movegen.Pawn; kind <= movegen.King; kind++ {
					for s := range movegen.NoSquare {
						row := int(nnue.NewFeature(movegen.NewPiece(movegen.Color(color), kind), s))
						largest[color][kind] = max(largest[color][kind], sign*int(input[row*width+unit]))
					}
				}
			}
			limit := math.MaxInt16
			for heaviestArmy(largest[0], limit)+heaviestArmy(largest[1], limit) > math.MaxInt16 {
				limit--
			}
			for i := unit; i < len(input); i += width {
				input[i] = int16(sign * min(sign*int(input[i]), limit))
			}
		}
	}
}

// heaviestArmy returns the most that one side's men can weigh, if no weight
// exceeds limit and each pawn may become whatever weighs most.
func heaviestArmy(weights [movegen.King + 1]int, limit int) int {
	sum, pawn := min(weights[movegen.King], limit), 0
	for kind, count := range [...]int{movegen.Knight: 2, movegen.Bishop: 2, movegen.Rook: 2, movegen.Queen: 1} {
		weight := min(weights[kind], limit)
		sum, pawn = sum+count*weight, max(pawn, weight)
	}
	return sum + 8*pawn
}
