package main

import (
	"context"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/lab/datagen"
)

func importCommand() command.Command {
	return command.Command{
		Name:     "import",
		Summary:  "Turn Tabiya's games from a match runner or OpenBench into shards.",
		Usage:    []string{"--output FOLDER PGN..."},
		Examples: []string{"lab import --output games/4 downloads/*.pgn.bz2"},
		Setup: func(flags *pflag.FlagSet) command.Action {
			folder := flags.StringP("output", "o", "", "write a shard for each file into `FOLDER`")
			return func(ctx context.Context, streams command.Streams, args []string) error {
				if len(args) == 0 || *folder == "" {
					return command.UsageErrorf("needs --output and at least one PGN file")
				}
				for _, path := range args {
					if err := datagen.Import(ctx, path, *folder, streams.Err); err != nil {
						return err
					}
				}
				return nil
			}
		},
	}
}
