package folder

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tabiya/internal/app/game"
)

func TestALockIsHeldUntilItIsGivenUp(t *testing.T) {
	store := Store(t.TempDir())
	for range 2 {
		unlock, err := store.Lock("a", 0)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := store.Lock("a", 2*retryInterval); !errors.Is(err, game.ErrLocked) {
			t.Errorf("a second lock: %v", err)
		}
		unlock()
	}
	if left, _ := store.List("locks"); !slices.Equal(left, []string{"guard"}) {
		t.Errorf("files left: %v", left)
	}
}

func TestRenameWritesThroughALink(t *testing.T) {
	store, elsewhere := Store(t.TempDir()), filepath.Join(t.TempDir(), "tally")
	if err := errors.Join(os.WriteFile(elsewhere, nil, 0o600), store.Write("draft", []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(elsewhere, store.Path("tally")); err != nil {
		t.Skip(err)
	}
	err := store.Rename("draft", "tally")
	data, _ := os.ReadFile(elsewhere)
	if names, _ := store.List("."); err != nil || string(data) != "new" || len(names) != 1 {
		t.Errorf("%v: the target has %q, and the folder %v", err, data, names)
	}
}
