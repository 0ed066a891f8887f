package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tabiya/internal/testenv"
)

// BenchmarkHash times whole commands, with the allocation of their tables.
func BenchmarkHash(b *testing.B) {
	root := testenv.Root(b)
	openings, err := os.ReadFile(filepath.Join(root, "testdata", "openings.epd"))
	if err != nil {
		b.Fatal(err)
	}
	suite := strings.ReplaceAll(string(openings), "\n", " dm 1;\n") // any goal will do
	for _, args := range [][]string{
		{"review", filepath.Join(root, "docs", "review.pgn"), "--nodes=20000"},
		{"solve", "-", "--nodes=5000"},
		{"solve", "-", "--depth=7"}, // which uses all of the table
	} {
		for _, megabytes := range []string{"16", "256"} {
			b.Run(args[0]+"/"+args[2][2:]+"/hash="+megabytes, func(b *testing.B) {
				for b.Loop() {
					var errs strings.Builder
					if execute(b.Context(), strings.NewReader(suite), io.Discard, &errs, append(args, "--threads", "1", "--hash", megabytes)...) != 0 {
						b.Fatal(errs.String())
					}
				}
			})
		}
	}
}
