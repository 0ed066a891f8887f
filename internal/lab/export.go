package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/lab/shard"
)

func exportCommand() command.Command {
	return command.Command{
		Name:     "export",
		Summary:  `Print quiet positions as "FEN | score | result", for other trainers.`,
		Usage:    []string{"FOLDER|SHARD..."},
		Examples: []string{"lab export games/1 games/2 > positions.txt"},
		Setup:    func(*pflag.FlagSet) command.Action { return export },
	}
}

func export(ctx context.Context, streams command.Streams, args []string) error {
	if len(args) == 0 {
		return command.UsageErrorf("needs at least one folder or shard")
	}
	var text []byte
	for game, err := range shard.Games(args, streams.Err) {
		if err := errors.Join(err, context.Cause(ctx)); err != nil {
			return err
		}
		text = game.AppendText(text[:0])
		if _, err := streams.Out.Write(text); err != nil {
			return err
		}
	}
	return nil
}
