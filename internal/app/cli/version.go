package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/version"
)

func versionCommand() command.Command {
	return command.Command{
		Name:    "version",
		Summary: "Show the version.",
		Usage:   []string{"[flags]"},
		Setup:   func(*pflag.FlagSet) command.Action { return printVersion },
	}
}

func printVersion(_ context.Context, streams command.Streams, args []string) error {
	if len(args) > 0 {
		return command.UsageErrorf("unexpected argument %q", args[0])
	}
	_, err := fmt.Fprintln(streams.Out, "Tabiya", version.Build())
	return err
}
