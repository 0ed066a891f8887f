package uci

import (
	"errors"
	"runtime"
)

// hasFiles is a constant, so that a browser does not download the code that reads them.
const hasFiles = runtime.GOOS != "js"

var errNoFiles = errors.New("there are no files in a browser")
