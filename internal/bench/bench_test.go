package bench

import (
	"testing"

	"tabiya/internal/testenv"
)

// signature is the count that the last change to the search quoted. It must be
// the same on every machine, with vector code or without.
const signature = 2563964

func TestNodeCountIsTheSignature(t *testing.T) {
	testenv.Long(t)
	result, err := Run(t.Context(), DefaultDepth)
	if err != nil || result.Nodes != signature {
		t.Errorf("%d nodes, error %v; want %d. If the search was meant to change, quote the new count here and in the commit message",
			result.Nodes, err, signature)
	}
}

func BenchmarkSearch(b *testing.B) {
	var total Result
	for b.Loop() {
		result, err := Run(b.Context(), DefaultDepth)
		if err != nil {
			b.Fatal(err)
		}
		total.Nodes, total.Time = total.Nodes+result.Nodes, total.Time+result.Time
	}
	b.ReportMetric(float64(total.Nodes)/total.Time.Seconds(), "nodes/s")
}
