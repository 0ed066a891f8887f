package main

import (
	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/lab/datagen"
)

func tablesCommand() command.Command {
	return command.Command{
		Name:     "tables",
		Summary:  "Draw random endings from tablebases, and append them to a shard in a folder.",
		Usage:    []string{"--syzygy FOLDERS [flags] FOLDER"},
		Examples: []string{"lab tables --syzygy syzygy --positions 500000 games/tables"},
		Setup: func(flags *pflag.FlagSet) command.Action {
			c := datagen.Config{Nodes: 1, Threads: 1}
			flags.StringVar(&c.Tablebases, "syzygy", "", "the `FOLDERS` of the tablebases")
			return fillShard(flags, &c, datagen.Draw)
		},
	}
}
