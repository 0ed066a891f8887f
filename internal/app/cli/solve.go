package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"

	"tabiya/internal/app/solve"
	"tabiya/internal/command"
	"tabiya/internal/input"
	"tabiya/internal/input/epd"
)

func solveCommand() command.Command {
	return command.Command{
		Name:    "solve",
		Summary: "Run a test suite of positions in EPD, and count those solved.",
		Usage:   []string{"FILE [flags]"},
		Examples: []string{
			"tabiya solve wac.epd",
			"tabiya solve sts.epd --movetime 100 --threads 1 --json",
			"echo '6k1/5ppp/8/8/8/8/8/R3K3 w - - dm 1;' | tabiya solve -",
		},
		SuggestFor: []string{"epd", "suite"},
		Setup:      setUpSolve,
	}
}

func setUpSolve(flags *pflag.FlagSet) command.Action {
	searching := addAnalysisFlags(flags, solve.DefaultNodes)
	asJSON := flags.Bool("json", false, "print one JSON object")
	return func(ctx context.Context, streams command.Streams, args []string) error {
		if len(args) != 1 {
			return command.UsageErrorf("one FILE is needed, or - for standard input")
		}
		status := newStatusLine(streams.Err)
		settings, err := searching.check(status)
		if err != nil {
			return err
		}
		problems, unreadable, err := readProblems(args[0], streams.In, status)
		if err != nil {
			return err
		}
		solver, err := solve.New(settings)
		if err != nil {
			return err
		}
		var printer solvePrinter = newSolveTable(problems)
		if *asJSON {
			printer = &solveJSON{Unreadable: unreadable, Positions: []solveEntry{}}
		}
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		var tally solve.Tally
		for a := range solver.Solve(ctx, problems) {
			tally.Add(&a)
			if _, err := status.writeTo(streams.Out, printer.attempt(&a)); err != nil {
				return err
			}
			status.show(fmt.Sprintf("Solved %d of %d, with %d to go", tally.Solved, tally.Total, len(problems)-tally.Total))
		}
		if _, err = status.writeTo(streams.Out, printer.end(tally)); unreadable > 0 {
			err = errors.Join(err, fmt.Errorf("%d of %d positions could not be read", unreadable, unreadable+len(problems)))
		}
		if tally.Total < len(problems) {
			err = errors.Join(err, fmt.Errorf("stopped, with %d to go", len(problems)-tally.Total))
		}
		return err
	}
}

// readProblems reports each line that it cannot read, before any time is spent.
func readProblems(path string, stdin io.Reader, complaints io.Writer) (problems []solve.Problem, unreadable int, err error) {
	file, err := input.Open(path, stdin)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	lines, err := epd.Lines(file)
	if err != nil {
		return nil, 0, err
	}
	if len(lines) == 0 {
		return nil, 0, fmt.Errorf("%s holds no position", file.Name)
	}
	for _, line := range lines {
		p, err := solve.ParseProblem(line)
		if err != nil {
			unreadable++
			fmt.Fprintf(complaints, "%s: %v\n", file.Name, err)
			continue
		}
		for _, repair := range p.Repairs {
			fmt.Fprintf(complaints, "%s: line %d: %s\n", file.Name, line.Number, repair)
		}
		problems = append(problems, p)
	}
	return problems, unreadable, nil
}
