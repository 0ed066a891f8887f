// Package command runs a program that has subcommands, and gives all of them
// the same help, error messages and exit statuses.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"
)

// Exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// Streams are a program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Standard returns the streams of this process.
func Standard() Streams { return Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr} }

// Action does a command's work, given the arguments that are not flags.
type Action func(ctx context.Context, streams Streams, args []string) error

// Command is a program, or one of its subcommands.
type Command struct {
	Name     string
	Summary  string   // one line
	Usage    []string // the forms of its arguments
	Examples []string
	// SuggestFor lists the words that people try when they want this command.
	SuggestFor []string
	// Setup declares the flags and returns the action that reads them.
	Setup       func(flags *pflag.FlagSet) Action
	Subcommands []Command
}

type usageError struct{ error }

// UsageErrorf returns an error that ends the program with exit status 2.
func UsageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Main runs the command or the subcommand that args name, and returns the exit
// status. "help NAME" is "NAME --help".
func (c Command) Main(ctx context.Context, streams Streams, args []string) int {
	for _, sub := range c.Subcommands {
		name := sub.Name
		sub.Name = c.Name + " " + name
		switch {
		case len(args) > 0 && args[0] == name:
			return sub.Main(ctx, streams, args[1:])
		case len(args) > 1 && args[0] == "help" && args[1] == name:
			return sub.Main(ctx, streams, []string{"--help"})
		}
	}
	err := c.run(ctx, streams, args)
	if err == nil {
		return exitOK
	}
	if word, ok := errors.AsType[UnknownError](err); ok {
		err = c.explainUnknown(word)
	}
	fmt.Fprintf(streams.Err, "%s: %v\n", c.Name, err)
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(streams.Err, "Try '%s --help'.\n", c.Name)
		return exitUsage
	}
	return exitFailure
}

func (c Command) run(ctx context.Context, streams Streams, args []string) error {
	flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	action := c.Setup(flags)
	wantsHelp := flags.BoolP("help", "h", false, "show this help")
	if err := flags.Parse(args); err != nil {
		return c.explainFlagError(err, flags, args)
	}
	if *wantsHelp {
		_, err := io.WriteString(streams.Out, c.help(flags))
		return err
	}
	return action(ctx, streams, flags.Args())
}

func (c Command) help(flags *pflag.FlagSet) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\nUsage:\n", c.Summary)
	for _, form := range c.Usage {
		fmt.Fprintf(&text, "  %s %s\n", c.Name, form)
	}
	if len(c.Subcommands) > 0 {
		text.WriteString("\nCommands:\n")
	}
	for _, sub := range c.Subcommands {
		fmt.Fprintf(&text, "  %-10s%s\n", sub.Name, sub.Summary)
	}
	fmt.Fprintf(&text, "\nFlags:\n%s", flags.FlagUsagesWrapped(80))
	if len(c.Examples) > 0 {
		fmt.Fprintf(&text, "\nExamples:\n  %s\n", strings.Join(c.Examples, "\n  "))
	}
	return text.String()
}
