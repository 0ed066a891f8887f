package wdl

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFitRecoversTheCurveThatMadeTheGames(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var tally Tally
	for range 200000 {
		score, material, midpoint, spread := rng.IntN(1201)-600, 14, 120.0, 50.0
		if rng.IntN(2) == 0 {
			material, midpoint, spread = 78, 250, 140
		}
		// A logistic variable around the score decides the game.
		luck := rng.Float64()
		lead, points := float64(score)+spread*math.Log(luck/(1-luck)), 0.5
		if math.Abs(lead) > midpoint {
			points += math.Copysign(0.5, lead)
		}
		tally.Add(score, material, points)
	}
	m, err := tally.Fit()
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range [][2]float64{{m.Midpoint.Ending, 120}, {m.Midpoint.Opening, 250}, {m.Spread.Ending, 50}, {m.Spread.Opening, 140}} {
		if math.Abs(pair[0]-pair[1]) > 5 {
			t.Errorf("fitted %v, want about %v, in %+v", pair[0], pair[1], m)
		}
	}
}

func TestFitRefusesTooLittleData(t *testing.T) {
	if _, err := new(Tally).Fit(); err == nil {
		t.Error("fitted a model to nothing")
	}
}

func TestChancesAreSymmetricAndAHundredWinsHalf(t *testing.T) {
	m := Fitted()
	for material := 0; material <= 100; material += 5 {
		for score := -3000; score <= 3000; score++ {
			wins, draws, losses := m.Chances(score, material)
			mirrored, _, _ := m.Chances(-score, material)
			if wins+draws+losses != 1000 || min(wins, draws, losses) < 0 || max(mirrored-losses, losses-mirrored) > 1 {
				t.Fatalf("score %d, material %d: %d %d %d", score, material, wins, draws, losses)
			}
			if m.Centipawns(score, material) == 100 && (wins < 490 || wins > 510) {
				t.Fatalf("100 centipawns at material %d wins %d in a thousand", material, wins)
			}
		}
	}
}
