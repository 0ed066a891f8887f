package library

import (
	"fmt"
	"path"

	"tabiya/internal/app/game"
	"tabiya/internal/app/words"
	"tabiya/movegen"
)

// Import adds games to a library, each only once.
type Import struct {
	Added, Known int
	// Games has all that were offered, added or not.
	Games []*Entry

	store game.Store
	known map[string]bool // identities and names
}

// Import begins to add games.
func (l *Library) Import() (*Import, error) {
	entries, err := l.Entries()
	im := &Import{store: l.store, known: make(map[string]bool, len(entries))}
	for _, e := range entries {
		im.known[e.identity], im.known[e.Name] = true, true // a person may have edited the file
	}
	return im, err
}

// Add stores a game, unless the library has it. Its file is named for its identity,
// so two windows that add it at once write the same one.
func (im *Import) Add(g *movegen.Game) error {
	e := Describe(g)
	im.Games = append(im.Games, e)
	name := path.Join(importedFolder, e.identity+".pgn")
	if im.known[e.identity] || im.known[name] {
		im.Known++
		return nil
	}
	if err := im.store.Write(name, []byte(g.PGN())); err != nil {
		return err
	}
	im.known[e.identity] = true
	im.Added++
	return nil
}

// String says what the import did.
func (im *Import) String() string {
	text := fmt.Sprintf("Added %s to the library", words.Count(im.Added, "game"))
	if im.Known > 0 {
		text += fmt.Sprintf(", which had %d already", im.Known)
	}
	return text + "."
}
