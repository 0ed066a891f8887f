package terminal

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"tabiya/movegen"
)

// A saved game is PGN that any program reads. These tags hold the rest.
const (
	versionTag = "TabiyaVersion"
	seatTag    = "TabiyaColor"
	levelTag   = "TabiyaLevel"
	depthTag   = "TabiyaDepth"
	helpTag    = "TabiyaHelp"
	endingTag  = "TabiyaEnding"
	spentTag   = "TabiyaSpent" // seconds, on the move not yet made

	recordVersion = 1
)

// errNewer marks a file that is sound, but not ours to read or replace.
var errNewer = errors.New("it is from a newer version of Tabiya")

func (m *match) encode() []byte {
	for c, tag := range [2]string{"White", "Black"} {
		switch name := m.game.Tag(tag); {
		case name != "" && name != "?" && m.game.Tag("Event") != ownEvent:
			// A game from elsewhere keeps its players.
		case m.Seat.has(movegen.Color(c)):
			m.setTag(tag, "Player")
		default:
			m.setTag(tag, "Tabiya ("+m.strength()+")")
		}
	}
	m.setTag(versionTag, strconv.Itoa(recordVersion))
	m.setTag(seatTag, string(m.Seat))
	m.setTag(levelTag, string(m.Level))
	m.setTag(helpTag, m.help)
	m.setTag(endingTag, m.ending)
	m.setTag(depthTag, "")
	if m.Depth > 0 {
		m.setTag(depthTag, strconv.Itoa(m.Depth))
	}
	m.setTag("TimeControl", "")
	m.setTag(spentTag, "")
	if m.timed() {
		m.setTag("TimeControl", m.Clock.tag())
		m.setTag(spentTag, seconds(m.turn.elapsed().Truncate(time.Second/10)))
	}
	return []byte(m.game.PGN())
}

// decodeMatch reads the nth game, from 1. A game of another program has no
// settings.
func decodeMatch(r io.Reader, nth int) (*match, error) {
	seen := 0
	for game, err := range movegen.ReadPGN(r) {
		if seen++; seen < nth && (err == nil || errors.Is(err, movegen.ErrInvalidPGN)) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if slices.Contains(game.Moves(), movegen.NoMove) {
			return nil, errors.New("the game has a null move")
		}
		m := &match{game: game}
		if game.Tag(versionTag) == "" {
			return m, nil
		}
		return m, m.readTags()
	}
	return nil, fmt.Errorf("it holds %s", count(seen, "game"))
}

func (m *match) readTags() error {
	tag := m.game.Tag
	switch version, _ := strconv.Atoi(tag(versionTag)); {
	case version > recordVersion:
		return errNewer
	case version < 1:
		return fmt.Errorf("the version %.20q is not known", tag(versionTag))
	}
	m.help, m.ending = tag(helpTag), tag(endingTag)
	var seatErr, levelErr, depthErr error
	m.Seat, seatErr = ParseSeat(tag(seatTag))
	m.Level, levelErr = ParseLevel(tag(levelTag))
	if tag(depthTag) != "" {
		m.Depth, depthErr = ParseDepth(tag(depthTag))
	}
	return errors.Join(seatErr, levelErr, depthErr, m.readClocks())
}

func (m *match) readClocks() error {
	control, spent := m.game.Tag("TimeControl"), m.game.Tag(spentTag)
	if control == "" {
		return nil
	}
	var controlOK, spentOK bool
	m.Clock, controlOK = parseTimeControl(control, "s")
	m.turn.banked, spentOK = parseAmount(spent, "s")
	if !controlOK || !spentOK {
		return fmt.Errorf("the clocks (%.20q, with %.20q spent) are not in seconds", control, spent)
	}
	return nil
}
