// Tabiya is a UCI chess engine. See "tabiya --help" for its commands.
package main

import (
	"context"
	"os"

	"tabiya/internal/app/cli"
	"tabiya/internal/command"
)

func main() {
	os.Exit(cli.Main(context.Background(), command.Standard(), os.Args[1:]))
}
