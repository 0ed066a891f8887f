package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/internal/version"
	"tabiya/uci"
)

func engineCommand() command.Command {
	return command.Command{
		Name:    "tabiya",
		Summary: "Tabiya is a chess engine. With no command it speaks UCI, as a GUI expects.",
		Usage:   []string{"[flags]", "[flags] UCI-COMMAND...", "COMMAND [--help]"},
		Examples: []string{
			"tabiya play --level easy",
			"tabiya perft 6",
			"tabiya --log tabiya.log",
			`tabiya "position startpos moves e2e4" "go depth 15"`,
		},
		Setup: setUpEngine,
	}
}

func setUpEngine(flags *pflag.FlagSet) command.Action {
	var config uci.Config
	flags.StringVar(&config.LogFile, "log", "", "record every line in and out, and each time decision, in `FILE`")
	flags.StringVar(&config.LogLevel, "log-level", "debug", "`LEVEL` debug logs all, info omits search progress, warn has only complaints")
	wantsVersion := flags.Bool("version", false, "show the version")
	return func(ctx context.Context, streams command.Streams, args []string) error {
		if *wantsVersion {
			_, err := fmt.Fprintln(streams.Out, "Tabiya", version.Build())
			return err
		}
		if !slices.Contains([]string{"trace", "debug", "info", "warn", "error"}, strings.ToLower(config.LogLevel)) {
			return command.UsageErrorf("--log-level is %q, not debug, info or warn", config.LogLevel)
		}
		if len(args) == 0 {
			return uci.Run(ctx, streams.In, streams.Out, config)
		}
		script, err := scriptOf(args)
		if err != nil {
			return err
		}
		return uci.Run(ctx, strings.NewReader(script), streams.Out, config)
	}
}

// scriptOf turns arguments into lines of UCI input.
func scriptOf(args []string) (string, error) {
	for _, arg := range args {
		if !uci.IsCommand(arg) {
			return "", command.UsageErrorf("unknown command %q (a UCI command goes in quotes, as one argument)", arg)
		}
	}
	// The end of input quits too, and does not cut a search short.
	if at := slices.Index(args, "quit"); at >= 0 {
		args = args[:at]
	}
	return strings.Join(args, "\n"), nil
}
