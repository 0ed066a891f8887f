package uci

import (
	"bufio"
	"errors"
	"slices"
	"strings"
)

const maxLineBytes = 1 << 20

var errLineTooLong = errors.New("the line is over the limit of 1 MiB")

// command is one line of input.
type command struct {
	name    string // empty if the line holds no known command
	args    []string
	text    string // the line, for values whose spacing matters
	skipped string // the first of any unknown words before the name
	err     error  // why the arguments could not be read
	job     *job   // for a command that can be stopped
}

// parseCommand skips unknown words before the command, as the protocol asks.
func parseCommand(line string) command {
	line = strings.TrimPrefix(line, "\ufeff")
	words := strings.Fields(line)
	if len(words) == 0 || strings.HasPrefix(words[0], "#") {
		return command{}
	}
	at := slices.IndexFunc(words, func(word string) bool { return handlerFor(strings.ToLower(word)) != nil })
	cmd := command{text: line}
	if at != 0 {
		cmd.skipped = words[0]
	}
	if at >= 0 {
		cmd.name, cmd.args = strings.ToLower(words[at]), words[at+1:]
	}
	return cmd
}

// readLine returns the next line, and whether it had to be cut at the limit.
// The last line may come with an error.
func readLine(r *bufio.Reader) (line string, cut bool, err error) {
	var text []byte
	for {
		part, err := r.ReadSlice('\n')
		if len(text) <= maxLineBytes+len("\r\n") {
			text = append(text, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		line = strings.TrimRight(string(text), "\r\n")
		if len(line) > maxLineBytes {
			return line[:80], true, err
		}
		return line, false, err
	}
}
