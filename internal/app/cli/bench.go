package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"tabiya/internal/bench"
	"tabiya/internal/command"
	"tabiya/search"
)

func benchCommand() command.Command {
	return command.Command{
		Name:     "bench",
		Summary:  "Search fixed positions, and print the node count and the speed.",
		Usage:    []string{"[flags]"},
		Examples: []string{"tabiya bench", "tabiya bench --depth 16"},
		Setup: func(flags *pflag.FlagSet) command.Action {
			depth := flags.Int("depth", bench.DefaultDepth, "search each position to `N` plies")
			return func(ctx context.Context, streams command.Streams, args []string) error {
				if len(args) > 0 {
					return command.UsageErrorf("unexpected argument %q", args[0])
				}
				if *depth < 1 || *depth > search.MaxDepth {
					return command.UsageErrorf("--depth must be from 1 to %d", search.MaxDepth)
				}
				result, err := bench.Run(ctx, *depth)
				if err != nil {
					return err
				}
				_, err = fmt.Fprintln(streams.Out, result)
				return err
			}
		},
	}
}
