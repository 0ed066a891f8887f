package folder

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile leaves the old file or the new one, whenever it is killed.
func WriteFile(path string, data []byte) error {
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
