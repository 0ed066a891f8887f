package perftdiff

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tabiya/movegen"
)

// Protocol is a way of asking a program for a divide.
type Protocol string

// The protocols.
const (
	// UCI sends "position" and "go perft" to one process, as to Stockfish.
	UCI Protocol = "uci"
	// Perftree runs "script DEPTH FEN [MOVES]" for each question.
	Perftree Protocol = "perftree"
)

// promptReply is the longest wait for what takes a working engine no time.
const promptReply = 10 * time.Second

// Engine is an outside program as a Divider. After an error, the next question
// starts it afresh. The caller must Close it.
type Engine struct {
	// Command is a program, perhaps with arguments, in double quotes where they
	// hold spaces.
	Command  string
	Protocol Protocol
	// Timeout is the longest wait for the next count.
	Timeout time.Duration

	running  *process
	variant  movegen.Variant // that the running process is set to
	answered bool
}

// HasAnswered reports whether the program has ever given a divide. If not, an
// error is likely to be the same for every position.
func (e *Engine) HasAnswered() bool { return e.answered }

// Divide asks the program. An error says what it was asked and what it did.
func (e *Engine) Divide(ctx context.Context, line Line, depth int) (Listing, error) {
	ask := e.askUCI
	if e.Protocol == Perftree {
		ask = e.askScript
	}
	listing, err := ask(ctx, line, depth)
	if err == nil {
		e.answered = true
		return listing, nil
	}
	if e.running != nil {
		e.running.kill()
		err = fmt.Errorf("%w%s", err, e.running.transcript())
		e.running = nil
	}
	if ctx.Err() != nil {
		return Listing{}, ctx.Err()
	}
	return Listing{}, fmt.Errorf("%s %w", e.Command, err)
}

// Close ends the program, and every process that it has started.
func (e *Engine) Close() {
	if e.running != nil {
		e.running.send("quit")
		e.running.finish()
		e.running = nil
	}
}

func (e *Engine) askScript(ctx context.Context, line Line, depth int) (listing Listing, err error) {
	args := []string{strconv.Itoa(depth), fen(line.Start)}
	if len(line.Moves) > 0 {
		args = append(args, strings.Join(line.moveTexts(), " "))
	}
	if e.running, err = start(e.Command, args...); err != nil {
		return listing, err
	}
	e.running.closeInput()
	if listing, err = readListing(ctx, e.running, e.Timeout); err != nil {
		return listing, err
	}
	e.running.finish()
	e.running = nil
	return listing, nil
}

func (e *Engine) askUCI(ctx context.Context, line Line, depth int) (Listing, error) {
	if e.running == nil {
		if err := e.startUCI(ctx); err != nil {
			return Listing{}, err
		}
	}
	if variant := line.Start.Variant(); variant != e.variant {
		e.running.send(fmt.Sprintf("setoption name UCI_Chess960 value %t", variant == movegen.Chess960))
		e.variant = variant
	}
	position := "position fen " + fen(line.Start)
	if len(line.Moves) > 0 {
		position += " moves " + strings.Join(line.moveTexts(), " ")
	}
	e.running.send(position, fmt.Sprintf("go perft %d", depth))
	timeout := e.Timeout
	if depth == 1 {
		timeout = min(timeout, promptReply)
	}
	return readListing(ctx, e.running, timeout)
}

func (e *Engine) startUCI(ctx context.Context) (err error) {
	if e.running, err = start(e.Command); err != nil {
		return err
	}
	e.variant = movegen.Standard
	e.running.send("uci")
	timeout := min(e.Timeout, promptReply)
	deadline := time.After(timeout)
	for {
		switch text, err := e.running.readLine(ctx, deadline); {
		case errors.Is(err, errSilent):
			return fmt.Errorf(`did not answer "uci" with "uciok" within %v`, timeout)
		case err != nil:
			return fmt.Errorf(`%w before it said "uciok"`, err)
		case text == "uciok":
			return nil
		}
	}
}
