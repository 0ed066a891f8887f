package memory

import (
	"strings"
	"testing"
)

func TestBlockIsZeroedAndWhole(t *testing.T) {
	b, err := Allocate[uint64](2)
	if err != nil {
		t.Fatal(err)
	}
	defer b.Free()
	if len(b.Items) != 262144 {
		t.Fatalf("%d words in 2 MB", len(b.Items))
	}
	b.Items[262143] = 1
	b.Clear()
	if b.Items[262143] != 0 {
		t.Error("Clear left the last word")
	}
}

func TestImpossibleSizesAreErrors(t *testing.T) {
	for _, megabytes := range []int{0, -1, 1 << 30} {
		if _, err := Allocate[byte](megabytes); err == nil || !strings.Contains(err.Error(), "cannot allocate") {
			t.Errorf("%d MB: error %v", megabytes, err)
		}
	}
}
