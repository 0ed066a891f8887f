package atomicfile

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	tempPrefix, tempSuffix = ".tabiya-", ".tmp"
	// On Windows a lock would keep out our own writes. Nor is one needed there,
	// as an open file cannot be removed.
	hasLocks = runtime.GOOS != "windows"
	// abandonedAfter is for where no lock can tell.
	abandonedAfter = 24 * time.Hour
)

// tempFile is locked while it is in use. The lock ends with the process, so
// another can tell the file from one that a kill left behind.
type tempFile struct {
	*os.File
	lock *flock.Flock
}

// swept holds the folders that this process has cleared of abandoned files.
var swept sync.Map

func createTemp(dir string, mode fs.FileMode) (*tempFile, error) {
	if _, done := swept.LoadOrStore(dir, true); !done {
		removeAbandoned(dir)
	}
	for {
		path := filepath.Join(dir, tempPrefix+strconv.FormatUint(rand.Uint64(), 36)+tempSuffix)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return nil, err
		}
		temp := &tempFile{file, lockOf(path)}
		if hasLocks {
			_ = temp.lock.Lock() // some file systems have no locks
		}
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return temp, nil
		}
		temp.remove() // another process found it before it was locked
	}
}

func lockOf(path string) *flock.Flock { return flock.New(path, flock.SetFlag(os.O_RDWR)) }

// remove does whatever is still to be done, so its errors mean nothing.
func (t *tempFile) remove() {
	_, _, _ = t.Close(), os.Remove(t.Name()), t.lock.Unlock()
}

// removeAbandoned is housekeeping, and no failure of it should stop a write.
func removeAbandoned(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), tempPrefix) || !strings.HasSuffix(entry.Name(), tempSuffix) || !entry.Type().IsRegular() {
			continue
		}
		lock := lockOf(filepath.Join(dir, entry.Name()))
		if isAbandoned(entry, lock) {
			_ = os.Remove(lock.Path())
		}
		_ = lock.Unlock()
	}
}

func isAbandoned(entry fs.DirEntry, lock *flock.Flock) bool {
	if hasLocks {
		if free, err := lock.TryLock(); err == nil {
			return free
		}
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}
