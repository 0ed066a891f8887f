package uci_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"tabiya/uci"
)

// A session reads a script to its end, and finishes what that asks for.
func ExampleRun() {
	script := strings.NewReader("position fen 7k/8/8/8/8/8/8/K7 w - - 0 1\ngo perft 2\n")
	if err := uci.Run(context.Background(), script, os.Stdout, uci.Config{}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// a1a2: 3
	// a1b1: 3
	// a1b2: 3
	//
	// Nodes searched: 9
}

// Through two pipes, a program talks to the engine as a GUI does.
func ExampleRun_conversation() {
	engineIn, commands := io.Pipe()
	answers, engineOut := io.Pipe()
	go func() {
		engineOut.CloseWithError(uci.Run(context.Background(), engineIn, engineOut, uci.Config{}))
	}()

	fmt.Fprintln(commands, "position startpos moves f2f3 e7e5 g2g4")
	fmt.Fprintln(commands, "go depth 3")
	for lines := bufio.NewScanner(answers); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "bestmove") {
			fmt.Println(lines.Text())
			fmt.Fprintln(commands, "quit")
		}
	}
	// Output: bestmove d8h4
}

func ExampleIsCommand() {
	fmt.Println(uci.IsCommand("go depth 10"), uci.IsCommand("xboard"))
	// Output: true false
}
