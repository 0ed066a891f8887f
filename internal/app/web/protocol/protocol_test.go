package protocol

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tabiya/internal/app/game"
	"tabiya/internal/app/game/folder"
	"tabiya/internal/testenv"
	"tabiya/movegen"
)

type fields = map[string]any

type message struct {
	Type   string
	Serial int
	Body   json.RawMessage
}

// tab stands in for the page.
type tab struct {
	t        testing.TB
	requests chan []byte
	messages chan message
	serial   int
	close    func() // returns once the session has ended
}

func newHost(t testing.TB) *Host {
	return &Host{config: game.Config{Seed: 1, Store: folder.Store(t.TempDir())}} // with no delay
}

func connect(t testing.TB, host *Host) *tab {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	p := &tab{t: t, requests: make(chan []byte), messages: make(chan message, 1000), close: func() { cancel(); <-done }}
	t.Cleanup(p.close)
	receive := func(context.Context) ([]byte, error) {
		select {
		case data := <-p.requests:
			return data, nil
		case <-ctx.Done():
			return nil, io.EOF
		}
	}
	send := func(data []byte) {
		var m message
		if err := json.Unmarshal(data, &m); err != nil {
			t.Error(err)
		}
		select {
		case p.messages <- m:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(done)
		host.Serve(context.WithoutCancel(ctx), Conn{receive, send}) // only the connection tells it to stop
	}()
	return p
}

func open(t testing.TB, host *Host, address fields) (*tab, update) {
	p := connect(t, host)
	return p, ask[update](p, "open", address, "game")
}

// ask sends a request, and returns the first answer of a type.
func ask[T any](p *tab, kind string, f fields, answer string) T {
	p.t.Helper()
	p.serial++
	data, _ := json.Marshal(f)
	var r request
	if err := json.Unmarshal(data, &r); err != nil {
		p.t.Fatal(err)
	}
	r.Type, r.Serial = kind, p.serial
	data, _ = json.Marshal(r)
	p.requests <- data
	return await[T](p, answer)
}

func await[T any](p *tab, answer string) (body T) {
	p.t.Helper()
	for {
		switch m := <-p.messages; {
		case m.Serial != p.serial:
		case m.Type == answer:
			if err := json.Unmarshal(m.Body, &body); err != nil {
				p.t.Fatal(err)
			}
			return body
		case m.Type == "refused":
			p.t.Fatalf("refused: %s", m.Body)
		}
	}
}

func (p *tab) load(text string) update {
	p.t.Helper()
	if answer := ask[loaded](p, "load", fields{"data": []byte(text)}, "loaded"); answer.Error != "" {
		p.t.Fatal(answer.Error)
	}
	return await[update](p, "game")
}

func TestMovesAreSpokenAndAimedInFull(t *testing.T) {
	const busy = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 9"
	for _, tc := range []struct{ fen, san, words, targets string }{
		{busy, "O-O", "White castles kingside.", "h1 g1"},
		{busy, "O-O-O", "White castles queenside.", "a1 c1"},
		{busy, "exd6", "White pawn from e5 to d6, takes pawn en passant.", "d6"},
		{busy, "bxa8=R+", "White pawn from b7 takes rook on a8, promotes to rook, check.", "a8"},
		{"6k1/8/8/8/8/8/8/5K1R w H - 0 1", "O-O", "White castles kingside.", "h1"}, // g1 is Kg1
		{"r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1", "Ra1#", "Black rook from a8 to a1, checkmate.", "a1"},
	} {
		p, _, err := movegen.RepairAnyFEN(tc.fen, movegen.Standard)
		if err != nil {
			t.Fatal(err)
		}
		legal := new(newPly(p)).legalMoves()
		m := legal[slices.IndexFunc(legal, func(m legalMove) bool { return m.Ply.SAN == tc.san })]
		if m.Ply.Words != tc.words || strings.Join(m.Targets, " ") != tc.targets {
			t.Errorf("%s: %q, asked for by %v", tc.san, m.Ply.Words, m.Targets)
		}
	}
}

func TestEveryLevelIsListedAndReplies(t *testing.T) {
	host := newHost(t)
	var names []string
	for _, level := range ask[welcome](connect(t, host), "open", nil, "welcome").Levels {
		names = append(names, string(level.Name))
		p, n := open(t, host, fields{"level": level.Name, "color": "black"})
		for len(n.Game.Plies) < 2 {
			n = await[update](p, "game")
		}
		if got := n.Game.Players.White; got.Name != "Tabiya" || !strings.Contains(got.Detail, string(level.Name)) {
			t.Errorf("at level %s, White is %v", level.Name, got)
		}
	}
	if got := strings.Join(names, " "); got != "easy beginner novice club strong expert medium hard" {
		t.Errorf("the levels are %s", got)
	}
}

func TestBadTextGetsItsCauseAndTheGameStays(t *testing.T) {
	p, _ := open(t, newHost(t), fields{"color": "both"})
	ask[update](p, "play", fields{"move": "e2e4"}, "game")
	picture, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "logo.png"))
	if err != nil {
		t.Fatal(err)
	}
	for text, cause := range map[string]string{
		"":                            "no game",
		string(picture):               "picture",
		"1. e4 e5 2. Ke3":             "Ke3",
		"8/8/8/8/8/8/8/8 w - - 0 1":   "king",
		"rnbqkbnr/pppppppp/8/8 w - -": "4 ranks",
	} {
		if answer := ask[loaded](p, "load", fields{"data": []byte(text)}, "loaded"); !strings.Contains(answer.Error, cause) {
			t.Errorf("%.40q: error %q, without %q", text, answer.Error, cause)
		}
	}
	if n := ask[update](p, "play", fields{"move": "e7e5", "ply": 1}, "game"); len(n.Game.Plies) != 3 {
		t.Errorf("the game is %s", n.Game.ResumePoint.PGN)
	}
}

func TestFENReadsAsPeopleSaveIt(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 7"
	p, _ := open(t, newHost(t), nil)
	utf16 := "\xff\xfe" + strings.Join(strings.Split(fen+"\r\n", ""), "\x00") + "\x00"
	for _, text := range []string{fen, "\ufeff" + fen + "\r\n", "\n  " + fen + "\n\n", utf16, `"` + fen + `"`, "FEN: " + fen, "`" + fen + "`"} {
		if n := p.load(text); n.Game.Start != fen || n.Game.Settings.Color != game.Black {
			t.Errorf("%q gives %q, played as %s", text, n.Game.Start, n.Game.Settings.Color)
		}
	}
}

func TestLoadAsksBeforeItEndsAGame(t *testing.T) {
	for _, text := range []string{"1. d4 *", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"} {
		p, _ := open(t, newHost(t), fields{"color": "both"})
		ask[update](p, "play", fields{"move": "e2e4"}, "game")
		if answer := ask[loaded](p, "load", fields{"data": []byte(text)}, "loaded"); !answer.Confirm || answer.Error != "" {
			t.Errorf("%s: %+v", text, answer)
		}
		ask[update](p, "play", fields{"move": "e7e5", "ply": 1}, "game")
		if n := ask[update](p, "load", fields{"data": []byte(text), "confirmed": true}, "game"); !n.Began {
			t.Errorf("%s: the game is %s", text, n.Game.ResumePoint.PGN)
		}
	}
}

func TestAPastedGameWithNoResultIsNotTabiyas(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	n := p.load("1. e4 e5 2. Nf3 {caf\xe9}")
	if players := n.Game.Players; players != (bySide[player]{player{Name: "White"}, player{Name: "Black"}}) || strings.Contains(n.Game.ResumePoint.PGN, "Tabiya (") {
		t.Errorf("players %v, in %s", players, n.Game.ResumePoint.PGN)
	}
	if len(n.Problems) != 1 || !strings.Contains(n.Problems[0], "Windows-1252") {
		t.Errorf("problems %q", n.Problems)
	}
}

func TestOneOfSeveralGamesIsChosen(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	data := []byte("[White \"A\"]\n\n1. e5 *\n\n[White \"M\xfcller\"]\n[Black \"B\"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxd2+ 4. Bxd2 1-0\n")
	answer := ask[loaded](p, "load", fields{"data": data}, "loaded")
	if want := []string{"1. unreadable", "2. Müller - B 1-0"}; !slices.Equal(answer.Choices, want) {
		t.Errorf("choices %q", answer.Choices)
	}
	g := ask[update](p, "load", fields{"data": data, "number": 2}, "game").Game
	if last := g.Plies[7]; g.Players.White.Name != "Müller" || last.Taken != (bySide[string]{"qp", "PP"}) || last.Lead != 8 {
		t.Errorf("players %v, taken %v, lead %d", g.Players, last.Taken, last.Lead)
	}
}

func TestAFinishedGameFromAFileLeavesTheNextAgainstTheEngine(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	offered := p.load("1. f3 e5 2. g4 Qh4# 0-1").Game.Settings.Color
	if n := ask[update](p, "playOn", fields{"ply": 1}, "game"); offered != game.White || n.Game.Settings.Color != game.Black {
		t.Errorf("a new game is offered as %s, and one from Black's move is played as %s", offered, n.Game.Settings.Color)
	}
}

func TestMoveForAnEarlierPositionIsNotPlayed(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	p.load("1. e4 e5")
	ask[fields](p, "play", fields{"move": "g1f3", "ply": 0}, "refused")
	if n := await[update](p, "game"); len(n.Game.Plies) != 3 {
		t.Errorf("the game is %s", n.Game.ResumePoint.PGN)
	}
}

func TestBadAddressIsNamedAndTheRestIsUsed(t *testing.T) {
	_, n := open(t, newHost(t), fields{"level": "wizard", "color": "both", "fen": "8/8 w - -"})
	notes := strings.Join(n.Problems, " ")
	if !strings.Contains(notes, "wizard") || !strings.Contains(notes, "2 ranks") || n.Game.Settings.Color != game.Both {
		t.Errorf("notes %q, settings %v", notes, n.Game.Settings)
	}
}

func TestOnlyTheFirstTabGetsTheStartingPosition(t *testing.T) {
	host := newHost(t)
	start, _ := movegen.Start960(0)
	host.config.Start = &start
	_, first := open(t, host, nil)
	if _, second := open(t, host, nil); first.Game.Start != start.FEN() || second.Game.Start != "" {
		t.Errorf("the tabs start from %q and %q", first.Game.Start, second.Game.Start)
	}
}

func TestAnalysisIsAssistanceAndEndsWithItsTab(t *testing.T) {
	host := newHost(t)
	p, _ := open(t, host, fields{"level": "easy"})
	found := ask[lines](p, "analyse", fields{"moves": []string{"f2f3", "e7e5", "g2g4"}}, "lines")
	if len(found.Lines) != 3 || found.Lines[0].Text != "2... Qh4#" || found.Lines[0].Score != "#-1" {
		t.Errorf("lines %v", found.Lines)
	}
	if n := ask[update](p, "resign", nil, "game"); !slices.Contains(n.Notes, "The game is not tallied, as it was analysed.") {
		t.Errorf("notes %q", n.Notes)
	}
	ask[lines](p, "analyse", nil, "lines")
	ask[update](p, "new", fields{"level": "hard", "color": "none", "clock": "1440"}, "game")
	p.close() // the engine would think for many minutes
}

func TestClockEndsAGameWithNoRequest(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	ask[update](p, "new", fields{"color": "both", "clock": "0.001"}, "game")
	n := ask[update](p, "play", fields{"move": "e2e4"}, "game")
	for !n.Game.Over {
		n = await[update](p, "game")
	}
	if n.Game.Headline != "White won on time" || n.Game.Running != "" {
		t.Errorf("%q, with the clock of %q running", n.Game.Headline, n.Game.Running)
	}
}

func TestThinkingPanel(t *testing.T) {
	testenv.Long(t)
	p, _ := open(t, newHost(t), nil)
	// Minimax visits the sum of the perft counts: 1 + 20 + 400 + 8902.
	table := ask[comparison](p, "compare", nil, "comparison")
	if table.Title != "The first position, with White to move" {
		t.Errorf("the title is %q", table.Title)
	}
	row := table.Rows[2]
	if whole, pruned, _ := strings.Cut(row[4], ", "); row[1] != "9,323" || whole != pruned {
		t.Errorf("depth 3 is %q", row)
	}
	first := ask[perftProgress](p, "perft", nil, "perft").Rows[0]
	if want := []string{"start position", "6", "119,060,324", "right"}; !reflect.DeepEqual(first, want) {
		t.Errorf("the first count is %q", first)
	}
}

// FuzzRequest holds that no request stops a session from answering the next.
func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		`{"type":"play","move":"e2e4"}`, `{"type":"analyse","ply":-1}`, `{"type":"retry","ply":0,"moves":["e2e4"]}`,
		`{"type":"load","data":"MS4gZTQgLS0=","number":-3}`, `{"type":"new","color":"none","clock":"1+1","chess960":true}`,
		`{"type":"open","fen":"8/8/8/8/8/8/8/K6k w","resumePoint":{"ticket":"../x","pgn":"1. e4 *"}}`,
		`{"type":"playOn","moves":["f2f3","e7e5","g2g4","d8h4"]}`, `{"type":"swap"}`, `{"type":"illegal","from":"e4","to":"e5"}`, `[`, ``,
		`{"type":"deleteLine"}`, `{"type":"comment","moves":["e2e4"],"comment":"}[%"}`, `{"type":"restoreAnalysis","analysis":"*"}`, `{"type":"playDraft"}`, `{"type":"draft","fen":"8"}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p := connect(t, newHost(t))
		for _, request := range []string{string(data), `{"type":"open"}`, string(data), `{"type":"tally","serial":-77}`} {
			p.requests <- []byte(request)
		}
		for m := range p.messages {
			if m.Type == "tally" && m.Serial == -77 {
				break
			}
		}
	})
}
