package ending

import (
	"testing"

	"tabiya/movegen"
)

func TestMopUpNeedsABareKingAndMatingMaterial(t *testing.T) {
	for board, want := range map[string]bool{
		"4k3/8/8/8/8/8/8/Q3K3":    true,
		"r3k3/8/8/8/8/8/8/4K3":    true,
		"4k3/8/8/8/8/8/8/1NB1K3":  true,
		"4k3/8/8/8/8/8/8/2B1KB2":  true,
		"4k3/8/8/8/8/8/8/B1B1K3":  false, // bishops of one color
		"4k3/8/8/8/8/8/8/1N2K1N1": false,
		"4k3/8/8/8/8/8/P7/2B1K3":  false,
		"4k3/p7/8/8/8/8/8/Q3K3":   false,
	} {
		p, err := movegen.ParseFEN(board+" w - - 0 1", movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		if got := IsMopUp(&p); got != want {
			t.Errorf("%s: got %v", board, got)
		}
	}
}

func TestOnlyTheHardMatesAreTechnical(t *testing.T) {
	for board, want := range map[string]bool{
		"4k3/8/8/8/8/8/8/1NB1K3":  true,
		"2b1kb2/8/8/8/8/8/8/4K3":  true,
		"r3k3/8/8/8/8/8/8/3QK3":   true,
		"4k3/8/8/8/8/8/8/R3K3":    false,
		"4k3/8/8/8/8/8/8/RN2K3":   false,
		"4k3/8/8/8/8/8/8/1N2K1N1": false,
		"4k3/p7/8/8/8/8/8/1NB1K3": false,
	} {
		if got := IsTechnical(parse(t, board+" w")); got != want {
			t.Errorf("%s: got %v", board, got)
		}
	}
}
