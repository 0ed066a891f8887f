package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

	// In version 2, a TimeControl with no TabiyaSpent is only a loaded game's own
	// tag, and no clocks run. Every other game is still written as version 1.
	newestVersion = 2

	ownEvent = "Game in Tabiya"
	// What the White and Black tags call a person, and how they begin for the engine.
	personName, engineName = "Player", "Tabiya ("
)

// ErrNewer marks a file that is sound, but not ours to read or replace.
var ErrNewer = errors.New("it is from a newer version of Tabiya")

// Record is a game from PGN that is fit to go on from, once.
type Record struct {
	match *match
	// CutShort says that the game had a null move, and now ends before it.
	CutShort bool
}

// NewRecord takes over a game that was read from PGN, ours or another program's.
func NewRecord(g *movegen.Game) (*Record, error) {
	m, err := decode(g)
	if err != nil {
		return nil, err
	}
	r := &Record{match: m}
	if legal := slices.Index(g.Moves(), movegen.NoMove); legal >= 0 {
		r.CutShort = true
		m.rewind(legal)
	}
	return r, nil
}

// PGN returns the record of the game on the board.
func (s *Session) PGN() string { return s.match.encode() }

// isOwn reports whether the game began here, and not in another program's file.
func (m *match) isOwn() bool { return m.game.Tag("Event") == ownEvent }

// Other programs' tags that a change to the moves makes untrue.
var (
	endTags = []string{
		"Termination", "TerminationDetails", "CurrentPosition", "EndDate", "EndTime", "GameEndTime", "GameDuration",
		"WhiteRatingDiff", "BlackRatingDiff", "WhiteClock", "BlackClock", "WhiteAccuracy", "BlackAccuracy",
	}
	openingTags = []string{"ECO", "ECOUrl", "Opening", "Variation", "SubVariation"}
)

func (m *match) dropTags(names []string) {
	for _, name := range names {
		m.setTag(name, "")
	}
}

func (m *match) encode() string {
	m.writeTags()
	m.writeClocks()
	return m.game.PGN()
}

func (m *match) writeTags() {
	for c, tag := range [2]string{"White", "Black"} {
		switch name := m.game.Tag(tag); {
		case name != "" && name != "?" && !m.isOwn():
			// A game from elsewhere keeps its players.
		case m.Seat.Has(movegen.Color(c)):
			m.setTag(tag, personName)
		default:
			m.setTag(tag, engineName+m.Strength()+")")
		}
	}
	version := 1
	if !m.Timed() && m.game.Tag("TimeControl") != "" {
		version = 2
	}
	m.setTag(versionTag, strconv.Itoa(version))
	if m.game.Tag("PlyCount") != "" {
		m.setTag("PlyCount", strconv.Itoa(m.plies()))
	}
	m.setTag(seatTag, string(m.Seat))
	m.setTag(levelTag, string(m.Level))
	m.setTag(helpTag, string(m.help))
	m.setTag(endingTag, string(m.ending))
	m.setTag(depthTag, "")
	if m.Depth > 0 {
		m.setTag(depthTag, strconv.Itoa(m.Depth))
	}
}

func (m *match) writeClocks() {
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
	case version > newestVersion:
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
	if control == "" || spent == "" && m.game.Tag(versionTag) != "1" {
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

var anyCommand = regexp.MustCompile(`\[%[^\]]*\]`)

// prose returns the part of a comment that is meant for people.
func prose(comment string) string { return strings.TrimSpace(anyCommand.ReplaceAllString(comment, "")) }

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

// Notes are what the record of a game says beside its moves.
type Notes struct {
	Players  [2]string // by color; empty unless another program's game names them
	Comments []string  // on the start and on each move, without commands
}

// Notes returns those of the game on the board.
func (s *Session) Notes() (n Notes) {
	m := s.match
	for c, tag := range [2]string{"White", "Black"} {
		// writeTags fills in the names that a game lacks.
		if name := m.game.Tag(tag); !m.isOwn() && name != "?" && name != personName && !strings.HasPrefix(name, engineName) {
			n.Players[c] = name
		}
	}
	for ply := range m.game.Positions() {
		n.Comments = append(n.Comments, prose(m.game.Comment(ply)))
	}
	return n
}
