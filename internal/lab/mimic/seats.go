package mimic

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tabiya/internal/engine/human"
)

// seat is a move of a game that was held out, for the model to make in its turn.
type seat struct {
	game *record
	ply  int
}

const (
	// peers is how far a person's rating may be from the one that they stand for.
	peers = 150
	// firstSeat is the first ply after the opening.
	firstSeat = 10
	// Moves of one game are alike, so only one in seatGap of each player's is taken.
	seatGap = 2
	// At most one game in heldOutShare is held out.
	heldOutShare = 5
)

// panel is the seats of the people of one rating.
type panel struct {
	rating int
	seats  []seat
}

// split holds out games until each step of rating has c.Seats seats. It prefers
// blitz, which is what the model plays, and takes no bullet.
func (c Config) split(records []record) (training, heldOut []record, panels []panel) {
	for rating := human.MinRating; rating <= human.MaxRating; rating += human.RatingStep {
		panels = append(panels, panel{rating: rating})
	}
	rng := rand.New(rand.NewPCG(c.Seed, 1))
	rng.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
	preference := [...]int{blitz: 0, slow: 1, unknownPace: 2, bullet: 3}
	slices.SortStableFunc(records, func(a, b record) int { return cmp.Compare(preference[a.pace], preference[b.pace]) })
	for i := range records {
		r, used := &records[i], false
		for j := 0; j < len(panels) && r.pace != bullet && len(heldOut) < len(records)/heldOutShare; j++ {
			used = panels[j].admit(r, c.Seats) || used
		}
		if used {
			heldOut = append(heldOut, *r)
		} else {
			training = append(training, *r)
		}
	}
	return training, heldOut, panels
}

// admit takes seats from a game while there is room, and reports whether it did.
func (p *panel) admit(r *record, room int) bool {
	before := len(p.seats)
	for ply := firstSeat; ply < len(r.moves) && len(p.seats) < room; ply++ {
		if gap := r.ratingAt(ply) - p.rating; ply/2%seatGap == 0 && max(gap, -gap) <= peers {
			p.seats = append(p.seats, seat{r, ply})
		}
	}
	return len(p.seats) > before
}
