package terminal

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// cause strips the operation and the path from an error of package os.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// typedPath reads a path as a shell would have: without quotes, and with ~.
func typedPath(text string) string {
	text = strings.Trim(text, `"'`)
	if home, err := os.UserHomeDir(); err == nil && len(text) > 1 && text[0] == '~' && os.IsPathSeparator(text[1]) {
		return filepath.Join(home, text[2:])
	}
	return text
}

// shortPath is the reverse of typedPath.
func shortPath(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, home+string(filepath.Separator)) {
		return "~" + path[len(home):]
	}
	return path
}
