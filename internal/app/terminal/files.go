package terminal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// writeAtomically leaves the old file or the new one, whenever it is killed.
func writeAtomically(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return errors.New("it is not an ordinary file")
		}
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".tabiya-*.tmp")
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	_ = draft.Chmod(mode) // some file systems have no modes
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// setAside renames a damaged file, and returns the error that tells the user.
func setAside(path string, damage error) error {
	aside := path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	if err := os.Rename(path, aside); err != nil {
		return fmt.Errorf("%s is damaged (%w), and could not be set aside: %w", shortPath(path), damage, err)
	}
	return fmt.Errorf("a damaged file was set aside as %s: %w", shortPath(aside), damage)
}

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
