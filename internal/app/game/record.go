package game

import (
	"errors"
	"fmt"
	"regexp"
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

	ownEvent = "Game in Tabiya"
)

// ErrNewer marks a file that is sound, but not ours to read or replace.
var ErrNewer = errors.New("it is from a newer version of Tabiya")

// Record is a game from PGN that is fit to go on from, once.
type Record struct{ match *match }

// NewRecord takes over a game that was read from PGN, ours or another program's.
func NewRecord(g *movegen.Game) (*Record, error) {
	if slices.Contains(g.Moves(), movegen.NoMove) {
		return nil, errors.New("the game has a null move")
	}
	m, err := decode(g)
	if err != nil {
		return nil, err
	}
	return &Record{m}, nil
}

// PGN returns the record of the game on the board.
func (s *Session) PGN() string { return s.match.encode() }

func (m *match) encode() string {
	for c, tag := range [2]string{"White", "Black"} {
		switch name := m.game.Tag(tag); {
		case name != "" && name != "?" && m.game.Tag("Event") != ownEvent:
			// A game from elsewhere keeps its players.
		case m.Seat.Has(movegen.Color(c)):
			m.setTag(tag, "Player")
		default:
			m.setTag(tag, "Tabiya ("+m.Strength()+")")
		}
	}
	m.setTag(versionTag, strconv.Itoa(recordVersion))
	m.setTag(seatTag, string(m.Seat))
	m.setTag(levelTag, string(m.Level))
	m.setTag(helpTag, string(m.help))
	m.setTag(endingTag, string(m.ending))
	m.setTag(depthTag, "")
	if m.Depth > 0 {
		m.setTag(depthTag, strconv.Itoa(m.Depth))
	}
	m.writeClocks()
	return m.game.PGN()
}

func (m *match) writeClocks() {
	m.setTag("TimeControl", "")
	m.setTag(spentTag, "")
	if !m.Timed() {
		return
	}
	m.setTag("TimeControl", m.Clock.tag())
	m.setTag(spentTag, seconds(m.spent.elapsed().Truncate(time.Second/10)))
	for i, left := range m.clocks {
		if comment := m.game.Comment(i + 1); left != noReading && !clockCommand.MatchString(comment) {
			m.game.SetComment(i+1, clockComment(left)+" "+comment)
		}
	}
}

// decode gives a game of another program no terms.
func decode(g *movegen.Game) (*match, error) {
	m := &match{game: g}
	for i := range g.Moves() {
		m.clocks = append(m.clocks, parseClockComment(g.Comment(i+1)))
	}
	if g.Tag(versionTag) == "" {
		return m, nil
	}
	return m, m.readTags()
}

func (m *match) readTags() error {
	tag := m.game.Tag
	switch version, _ := strconv.Atoi(tag(versionTag)); {
	case version > recordVersion:
		return ErrNewer
	case version < 1:
		return fmt.Errorf("the version %.20q is not known", tag(versionTag))
	}
	m.help, m.ending = Help(tag(helpTag)), Ending(tag(endingTag))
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
	m.spent.banked, spentOK = parseAmount(spent, "s")
	if !controlOK || !spentOK {
		return fmt.Errorf("the clocks (%.20q, with %.20q spent) are not in seconds", control, spent)
	}
	return nil
}

// A move's comment holds the mover's clock, as chess sites write it.
var clockCommand = regexp.MustCompile(`\[%clk (\d+):(\d+):([\d.]+)\]`)

func clockComment(left time.Duration) string {
	tenths := int(left / (time.Second / 10))
	return fmt.Sprintf("[%%clk %d:%02d:%02d.%d]", tenths/36000, tenths/600%60, tenths/10%60, tenths%10)
}

func parseClockComment(comment string) time.Duration {
	if parts := clockCommand.FindStringSubmatch(comment); parts != nil {
		if left, err := time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s"); err == nil {
			return left
		}
	}
	return noReading
}
