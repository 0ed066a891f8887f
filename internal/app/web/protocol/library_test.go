package protocol

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func inLibrary(action string, more fields) fields {
	more["action"] = action
	return fields{"library": more}
}

type listedGames struct{ Rows []gameRow }

func TestAGameInProgressWaitsInTheLibrary(t *testing.T) {
	host := newHost(t)
	p, _ := open(t, host, fields{"color": "both"})
	ask[update](p, "play", fields{"move": "a2a3"}, "game")
	part := inLibrary("import", fields{"first": true, "last": true})
	part["data"] = []byte("[Date \"2001.01.01\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[Round \"2\"]\n\n1. e5 e4 *")
	if n := ask[notice](p, "library", part, "imported"); !n.IsError || !strings.Contains(n.Text, "Added 1 game") {
		t.Errorf("%+v", n)
	}
	rows := ask[listedGames](p, "library", inLibrary("list", fields{"offset": 999}), "games").Rows
	if len(rows) != 2 || !rows[0].InProgress {
		t.Fatalf("%+v", rows)
	}
	other, _ := open(t, host, nil)
	for _, action := range []string{"open", "delete"} {
		if n := ask[notice](other, "library", inLibrary(action, fields{"name": rows[0].Name}), "libraryNotice"); !strings.Contains(n.Text, "on the board") {
			t.Errorf("%s in another tab: %+v", action, n)
		}
	}
	if g := ask[update](p, "library", inLibrary("open", fields{"name": rows[1].Name}), "game").Game; !g.Over || !strings.HasPrefix(g.FileName, "2001-01-01-") {
		t.Errorf("the imported game is %s, in %s", g.Headline, g.FileName)
	}
	if g := ask[update](other, "library", inLibrary("open", fields{"name": rows[0].Name}), "game").Game; len(g.Plies) != 2 || !g.InProgress {
		t.Errorf("the game that waited has %d positions", len(g.Plies))
	}
}

func TestTheLibraryRefusesBadRequests(t *testing.T) {
	p, _ := open(t, newHost(t), nil)
	for action, want := range map[string]string{
		"open": "not the name", "delete": "not the name", "restore": "not the name", "export": "no such game",
		"player": "No game has", "drill": "not a date", "dance": "no action",
	} {
		n := ask[notice](p, "library", inLibrary(action, fields{"name": "games/../tally.json"}), "libraryNotice")
		if !n.IsError || !strings.Contains(n.Text, want) {
			t.Errorf("%s: %+v", action, n)
		}
	}
}

func (p *tab) games() []gameRow {
	p.t.Helper()
	return ask[listedGames](p, "library", inLibrary("list", fields{}), "games").Rows
}

// opens opens a game of the library, and returns the analysis that comes with it.
func (p *tab) opens(name string) string {
	p.t.Helper()
	return strings.Join(strings.Fields(p.tree("library", inLibrary("open", fields{"name": name})).PGN), " ")
}

// tell makes a request that has no answer.
func (p *tab) tell(action, name string) {
	p.serial++
	data, _ := json.Marshal(request{Type: "library", Serial: p.serial, Library: libraryRequest{Action: action, Name: name}})
	p.requests <- data
	p.games()
}

func analyses(host *Host) []string {
	names, _ := host.config.Store.List("analyses")
	return names
}

// eachKindOfGame leaves one game in the library, with 1... c5 as a line of its analysis.
func eachKindOfGame(t *testing.T, test func(t *testing.T, host *Host, p *tab, name string)) {
	analyse := func(p *tab) {
		p.tree("analyse", fields{"ply": 1, "moves": []string{"c7c5"}})
		p.tree("comment", fields{"ply": 1, "comment": "Mine"})
	}
	play := func(p *tab, ply int, move string) { p.tree("play", fields{"ply": ply, "move": move}) }
	file := func(pgn string) func(*Host, *tab) {
		return func(host *Host, p *tab) {
			if err := host.config.Store.Write("imported/a.pgn", []byte(pgn)); err != nil {
				p.t.Fatal(err)
			}
			p.opens("imported/a.pgn")
			analyse(p)
		}
	}
	for kind, prepare := range map[string]func(*Host, *tab){
		"imported":    file(`[White "A"] [Black "B"] [Date "2001.02.03"] 1. e4 e5 1-0`),
		"no tags":     file("1. e4 e5 *"),
		"a null move": file("1. e4 e5 2. -- Nc6 0-1"),
		"unfinished":  func(_ *Host, p *tab) { play(p, 0, "e2e4"); analyse(p); play(p, 1, "e7e5") },
		"finished": func(_ *Host, p *tab) {
			play(p, 0, "e2e4")
			analyse(p)
			play(p, 1, "e7e5")
			p.tree("resign", nil)
		},
	} {
		t.Run(kind, func(t *testing.T) {
			host := newHost(t)
			p, _ := open(t, host, fields{"color": "both"})
			prepare(host, p)
			p.close()
			next, _ := open(t, host, fields{"color": "both", "fen": "7k/8/8/8/8/8/8/KR6 w - - 0 1"})
			rows := next.games()
			if len(rows) != 1 || len(analyses(host)) != 1 {
				t.Fatalf("the games are %+v, and the analyses %v", rows, analyses(host))
			}
			test(t, host, next, rows[0].Name)
		})
	}
}

func TestAGameFromTheLibraryShowsItsAnalysis(t *testing.T) {
	eachKindOfGame(t, func(t *testing.T, _ *Host, p *tab, name string) {
		if got := p.opens(name); !strings.Contains(got, "{Mine}") || !strings.Contains(got, "c5") {
			t.Errorf("the analysis is %q", got)
		}
	})
}

func TestAnAnalysisIsDeletedAndBroughtBackWithItsGame(t *testing.T) {
	eachKindOfGame(t, func(t *testing.T, host *Host, p *tab, name string) {
		if p.tell("delete", name); len(p.games()) > 0 || len(analyses(host)) > 0 {
			t.Errorf("%+v and %v are left", p.games(), analyses(host))
		}
		p.tell("restore", "")
		if got := p.opens(name); !strings.Contains(got, "{Mine}") {
			t.Errorf("the analysis came back as %q", got)
		}
	})
}

func TestAnAnalysisOfTwoGamesGoesWithTheLast(t *testing.T) {
	host := newHost(t)
	p, _ := open(t, host, nil)
	names := []string{"imported/1.pgn", "imported/2.pgn"}
	for _, name := range names {
		if err := host.config.Store.Write(name, []byte(`[Site "`+name+`"] 1. e4 e5 1-0`)); err != nil {
			t.Fatal(err)
		}
	}
	p.opens(names[0])
	p.tree("analyse", fields{"moves": []string{"d2d4"}})
	for i, name := range names {
		if p.tell("delete", name); len(analyses(host)) != 1-i {
			t.Fatalf("after %s the analyses are %v", name, analyses(host))
		}
	}
	// What was tried while the game was away is kept too.
	other, _ := open(t, host, nil)
	other.load("1. e4 e5 1-0")
	other.tree("analyse", fields{"moves": []string{"c2c4"}})
	p.tell("restore", names[1])
	if got := p.opens(names[1]); !strings.Contains(got, "(1. d4)") || !strings.Contains(got, "(1. c4)") {
		t.Errorf("the analysis is %q", got)
	}
}

func TestAGameThatGoesOnLeavesOneAnalysis(t *testing.T) {
	host := newHost(t)
	p, n := open(t, host, fields{"color": "black", "level": "easy"})
	for len(n.Game.Plies) < 2 {
		n = await[update](p, "game")
	}
	p.tree("comment", fields{"ply": 1, "comment": "Before my first move"})
	before := analyses(host)
	p.tree("play", fields{"ply": 1, "move": "g8f6"})
	p.close()
	if after := analyses(host); len(before) != 1 || len(after) != 1 || slices.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
}
