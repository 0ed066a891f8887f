package analysis

import (
	"time"

	"tabiya/internal/app/idle"
	"tabiya/search"
)

// Standby keeps an engine between searches, and frees it if the next is long in
// coming. The zero value is ready. It has one user at a time.
type Standby struct{ slot idle.Slot[*search.Engine] }

// Take returns the engine that was kept, or else a new one, with these options.
func (s *Standby) Take(options search.Options) (*search.Engine, error) {
	engine := s.slot.Take()
	if engine == nil {
		engine = search.New()
	}
	if err := engine.Configure(options); err != nil {
		engine.Free()
		return nil, err
	}
	return engine, nil
}

// Put gives the engine back, to be kept for so long.
func (s *Standby) Put(engine *search.Engine, keep time.Duration) {
	s.slot.Put(engine, keep, (*search.Engine).Free)
}

// Free frees the engine now, and with it all that it has learned.
func (s *Standby) Free() {
	if engine := s.slot.Take(); engine != nil {
		engine.Free()
	}
}
