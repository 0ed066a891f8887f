// Package cli is the command line of the tabiya program: one file a command.
package cli

import (
	"context"

	"tabiya/internal/command"
)

// Main runs the program and returns its exit status.
func Main(ctx context.Context, streams command.Streams, args []string) int {
	program := engineCommand()
	program.Subcommands = []command.Command{
		// In the order of the help text.
		perftCommand(),
		playCommand(),
		pgnCommand(),
		benchCommand(),
		pruningCommand(),
	}
	return program.Main(ctx, streams, args)
}
