package cli

import (
	"context"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
)

func engineCommand() command.Command {
	return command.Command{
		Name:    "tabiya",
		Summary: "Tabiya is a chess engine.",
		Usage:   []string{"COMMAND [flags]"},
		Setup: func(*pflag.FlagSet) command.Action {
			return func(context.Context, command.Streams, []string) error {
				return command.UsageErrorf("a command is needed")
			}
		},
	}
}
