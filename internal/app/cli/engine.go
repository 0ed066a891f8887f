package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tabiya/internal/command"
	"tabiya/uci"
)

func engineCommand() command.Command {
	return command.Command{
		Name:    "tabiya",
		Summary: "Tabiya is a chess engine. With no command it speaks UCI, as a GUI expects.",
		Usage:   []string{"[flags]", "[flags] UCI-COMMAND...", "COMMAND [flags]", "help [COMMAND]"},
		Examples: []string{
			"tabiya play --level easy",
			"tabiya perft 6",
			"tabiya --log tabiya.log",
			"tabiya go perft 2",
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
			return printVersion(ctx, streams, nil)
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

// scriptOf turns arguments into lines of UCI input. Each is a whole command, or
// else a word of one that was typed without quotes.
func scriptOf(args []string) (string, error) {
	var lines []string
	takesWords := false
	for i, arg := range args {
		switch {
		// A value, a book or a FEN's castling rights may be spelt like a command.
		case takesWords && (!uci.IsCommand(arg) || slices.Contains([]string{"value", "book", "w", "b"}, args[i-1])):
			lines[len(lines)-1] += " " + arg
		case uci.IsCommand(arg):
			lines = append(lines, arg)
			takesWords = slices.Contains([]string{"go", "position", "setoption", "genfens", "debug"}, strings.ToLower(arg))
		default:
			return "", command.UnknownError(arg)
		}
	}
	// The end of input quits too, and does not cut a search short.
	if at := slices.Index(lines, "quit"); at >= 0 {
		lines = lines[:at]
	}
	return strings.Join(lines, "\n"), nil
}
