// Lab holds the tools that make Tabiya's network and its model of human play.
// It is not part of a release. See docs/network.md and docs/human.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to stop, and a second one kills it.
	context.AfterFunc(ctx, stop)
	os.Exit(program().Main(ctx, command.Standard(), os.Args[1:]))
}

func program() command.Command {
	return command.Command{
		Name:    "lab",
		Summary: "Make training games and networks for Tabiya.",
		Usage:   []string{"COMMAND [flags]"},
		Setup: func(*pflag.FlagSet) command.Action {
			return func(_ context.Context, _ command.Streams, args []string) error {
				if len(args) == 0 {
					return command.UsageErrorf("needs a command")
				}
				return command.UnknownError(args[0])
			}
		},
		Subcommands: []command.Command{
			selfplayCommand(),
			tablesCommand(),
			importCommand(),
			trainCommand(),
			exportCommand(),
			wdlCommand(),
			humanCommand(),
		},
	}
}
