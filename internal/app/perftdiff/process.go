package perftdiff

import (
	"bufio"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
)

// exitGrace is how long a program that has done its work may take to exit.
const exitGrace = 500 * time.Millisecond

var errSilent = errors.New("silent")

// process is a running program whose output is read by the line.
type process struct {
	cmd            *exec.Cmd
	input          io.WriteCloser
	output         *os.File
	lines          chan string   // closed at the end of the output
	exited, killed chan struct{} // closed when that has happened
	reader         sync.WaitGroup

	// The last question, and what has come since.
	asked                []string
	lastOutput, lastLogs tail
}

func start(command string, args ...string) (*process, error) {
	words := splitCommand(command)
	p := &process{
		cmd:    exec.Command(words[0], slices.Concat(words[1:], args)...),
		lines:  make(chan string),
		exited: make(chan struct{}),
		killed: make(chan struct{}),
	}
	if len(args) > 0 {
		p.asked = []string{fmt.Sprintf("%q", args)}
	}
	if err := p.launch(); err != nil {
		return nil, fmt.Errorf("cannot be started: %w", err)
	}
	p.reader.Go(p.readOutput)
	go func() {
		_ = p.cmd.Wait() // the outcome is read from ProcessState
		killDescendants(p.cmd.Process)
		close(p.exited)
	}()
	return p, nil
}

// splitCommand takes the name of a program as it is, spaces and all.
func splitCommand(command string) []string {
	if _, err := exec.LookPath(command); err == nil {
		return []string{command}
	}
	// Unlike a shell's rules, those of CSV leave the backslashes of Windows alone.
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(command)))
	reader.Comma, reader.TrimLeadingSpace = ' ', true
	words, err := reader.Read()
	if err != nil {
		return []string{command}
	}
	return words
}

func (p *process) launch() error {
	// StdoutPipe would lose the last lines of a program that exits.
	output, childOutput, err := os.Pipe()
	if err != nil {
		return err
	}
	p.output, p.cmd.Stdout, p.cmd.Stderr = output, childOutput, &p.lastLogs
	p.cmd.WaitDelay = exitGrace
	isolate(p.cmd)
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err = errors.Join(err, childOutput.Close()); err != nil {
		return errors.Join(err, output.Close())
	}
	return nil
}

func (p *process) readOutput() {
	defer close(p.lines)
	for lines := bufio.NewScanner(p.output); lines.Scan(); {
		select {
		case p.lines <- strings.TrimSpace(lines.Text()):
		case <-p.killed:
			return
		}
	}
}

// send ignores a failed write: the next read tells how the program ended.
func (p *process) send(commands ...string) {
	p.asked, p.lastOutput = commands, nil
	fmt.Fprintln(p.input, strings.Join(commands, "\n"))
}

func (p *process) closeInput() { _ = p.input.Close() }

// readLine returns errSilent if the deadline comes first.
func (p *process) readLine(ctx context.Context, deadline <-chan time.Time) (string, error) {
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case <-deadline:
		return "", errSilent
	case text, open := <-p.lines:
		if open {
			fmt.Fprintln(&p.lastOutput, text)
			return text, nil
		}
	}
	if !p.exitsSoon() {
		return "", errors.New("closed its output, or printed an endless line,")
	}
	return "", fmt.Errorf("ended (%v)", p.cmd.ProcessState)
}

func (p *process) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(2 * exitGrace):
		return false
	}
}

// finish lets the program exit by itself before it is killed.
func (p *process) finish() {
	p.closeInput()
	p.exitsSoon()
	p.kill()
}

func (p *process) kill() {
	select {
	case <-p.exited:
	default:
		killTree(p.cmd.Process)
		<-p.exited
	}
	close(p.killed)
	_ = p.output.Close()
	p.reader.Wait()
}

// transcript shows the last exchange with a program that has been killed.
func (p *process) transcript() string {
	var text strings.Builder
	for _, command := range p.asked {
		fmt.Fprintf(&text, "\n  asked:   %s", command)
	}
	for _, line := range p.lastOutput.lines() {
		fmt.Fprintf(&text, "\n  printed: %.120q", line)
	}
	for _, line := range p.lastLogs.lines() {
		fmt.Fprintf(&text, "\n  stderr:  %.120q", line)
	}
	return text.String()
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const kept = 4096
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-kept):]
	return len(data), nil
}

func (t *tail) lines() []string {
	const shown = 4
	lines := strings.FieldsFunc(string(*t), func(r rune) bool { return r == '\n' || r == '\r' })
	return lines[max(0, len(lines)-shown):]
}
