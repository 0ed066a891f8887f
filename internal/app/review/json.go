package review

import (
	"encoding/json"

	"tabiya/internal/app/analysis"
	"tabiya/movegen"
)

// bySide holds a figure for each player.
type bySide[T any] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

type jsonReport struct {
	bySide[string]
	Result        string          `json:"result"`
	Opening       string          `json:"opening"`
	FEN           string          `json:"fen"`
	Accuracy      bySide[float64] `json:"accuracy"`
	Inaccuracies  bySide[int]     `json:"inaccuracies"`
	Mistakes      bySide[int]     `json:"mistakes"`
	Blunders      bySide[int]     `json:"blunders"`
	TurningPoints []int           `json:"turning_points"`
	Moves         []jsonMove      `json:"moves"`
}

type jsonMove struct {
	Ply int    `json:"ply"`
	SAN string `json:"san"`
	analysis.Score
	Chances   analysis.Chances `json:"chances"`
	Loss      analysis.Chances `json:"loss"`
	Judgement string           `json:"judgement"`
	Reason    string           `json:"reason"`
	Best      string           `json:"best"`
	*jsonMark
}

// jsonMark is what only a marked move has.
type jsonMark struct {
	Kind       string   `json:"kind"`
	Phase      string   `json:"phase"`
	Line       []string `json:"line"`
	Refutation []string `json:"refutation"`
}

// MarshalJSON returns the object that docs/review.md describes.
func (r *Report) MarshalJSON() ([]byte, error) {
	white, black := r.Players[movegen.White], r.Players[movegen.Black]
	count := func(j Judgement) bySide[int] { return bySide[int]{white.Counts[j], black.Counts[j]} }
	object := jsonReport{
		bySide: bySide[string]{white.Name, black.Name}, Result: r.Result, Opening: r.Opening, FEN: r.Position.FEN(),
		Accuracy:     bySide[float64]{white.Accuracy, black.Accuracy},
		Inaccuracies: count(Inaccuracy), Mistakes: count(Mistake), Blunders: count(Blunder),
		TurningPoints: []int{}, Moves: []jsonMove{},
	}
	for _, m := range r.TurningPoints() {
		object.TurningPoints = append(object.TurningPoints, m.Ply)
	}
	for i := range r.Moves {
		object.Moves = append(object.Moves, r.Moves[i].json())
	}
	return json.Marshal(object)
}

func (m *Move) json() jsonMove {
	entry := jsonMove{
		Ply: m.Ply, SAN: m.SAN(), Score: m.Value.Score(), Chances: m.Value.Chances(),
		Loss: m.Loss, Judgement: m.Judgement.String(), Best: m.BestSAN(),
	}
	if m.Judgement != Sound {
		entry.Reason = m.Reason.String()
		entry.jsonMark = &jsonMark{
			Kind: m.Reason.Kind.String(), Phase: phaseOf(&m.Position).String(),
			Line: sans(m.Position, m.Best.Moves), Refutation: sans(m.Position, m.Expected.Moves)[1:],
		}
	}
	return entry
}

func sans(p movegen.Position, moves []movegen.Move) (names []string) {
	for _, m := range moves {
		names = append(names, p.SAN(m))
		p.MakeInto(&p, m)
	}
	return names
}
