// Package cli is the command line of the tabiya program: one file a command.
package cli

import (
	"context"
	"fmt"
	"slices"

	"tabiya/internal/command"
)

// Main runs the program and returns its exit status.
func Main(ctx context.Context, streams command.Streams, args []string) int {
	program := engineCommand()
	program.Subcommands = []command.Command{
		// In the order of the help text.
		perftCommand(),
		playCommand(),
		webCommand(),
		reviewCommand(),
		solveCommand(),
		pgnCommand(),
		benchCommand(),
		pruningCommand(),
		versionCommand(),
	}
	// Alone, help is also the UCI command that lists the others. It does both.
	if slices.Equal(args, []string{"help"}) {
		program.Main(ctx, streams, []string{"--help"})
		fmt.Fprintln(streams.Out)
	}
	return program.Main(ctx, streams, args)
}
