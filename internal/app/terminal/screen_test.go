package terminal

import (
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// terminal is a session on a screen, in a synctest bubble: time passes only
// when the test sleeps.
type terminal struct {
	t        *testing.T
	keyboard *io.PipeWriter
	mu       sync.Mutex
	output   strings.Builder
}

func (term *terminal) Write(data []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output.Write(data)
}

func onScreen(t *testing.T, config Config, width, height int, use func(*terminal)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		term := &terminal{t: t, keyboard: keyboard}
		if config.Seed = 1; config.Folder == "" {
			config.Folder = t.TempDir()
		}
		s := newSession(config)
		display := newScreen(t.Context(), in, term, !config.ASCII)
		display.size = func() (int, int, error) { return width, height, nil }
		display.restore = func() error { return nil }
		s.console = display
		ended := make(chan error)
		go func() { ended <- errors.Join(s.begin(), s.run(t.Context()), display.close(s.farewell())) }()
		defer func() {
			term.press("\x03")
			if err := <-ended; err != nil || !strings.Contains(term.output.String(), leaveScreen) {
				t.Errorf("Ctrl-C did not give the screen back: %v", err)
			}
		}()
		synctest.Wait()
		use(term)
	})
}

func (term *terminal) press(keys string) {
	if _, err := io.WriteString(term.keyboard, keys); err != nil {
		term.t.Error(err)
	}
	synctest.Wait()
}

func (term *terminal) enter(script string) {
	for line := range strings.SplitSeq(script, ";") {
		term.press(line + "\r")
	}
}

func (term *terminal) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// picture returns what was last painted, with its colors.
func (term *terminal) picture() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	all := term.output.String()
	return strings.NewReplacer(home, "", clearRight, "", clearBelow, "", "\r", "").Replace(all[strings.LastIndex(all, home):])
}

func (term *terminal) expect(parts string) {
	term.t.Helper()
	expect(term.t, strings.Join(strings.Fields(invisible.ReplaceAllString(term.picture(), "")), " "), parts)
}

func TestEveryScreenFitsItsTerminal(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {60, 16}, {30, 8}} {
		config := Config{Settings: Settings{Level: Easy, Clock: TimeControl{Base: 2 * time.Hour}}}
		onScreen(t, config, size[0], size[1], func(term *terminal) {
			for line := range strings.SplitSeq("e4;moves;help;think;a3;think;resign;y;y;tally", ";") {
				term.enter(line)
				term.wait(replyPace)
				rows := strings.Split(term.picture(), "\n")
				for i, row := range rows[:len(rows)-1] {
					if i >= size[1]-2 || visibleWidth(row) > size[0] {
						t.Fatalf("%v, after %s: row %d is %q", size, line, i, row)
					}
				}
			}
		})
	}
}

func TestTheWholeHelpIsSeenAt80By24(t *testing.T) {
	onScreen(t, Config{}, 80, 24, func(term *terminal) {
		term.enter("he\t")
		term.expect("Type a move…e8Q promotes.…does not count…quit…Press Enter")
		term.enter("")
		term.expect("8 ♜ ♞…Your move>")
	})
}

func TestColorsMarkTheLastMoveAndACheck(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		onScreen(t, Config{Settings: twoPeople, ASCII: ascii}, 80, 24, func(term *terminal) {
			term.enter("e4;f5;Qh5")
			switch picture := term.picture(); {
			case !ascii:
				expect(t, picture, "38;5;16;48;5;160m  ♚…38;5;231;48;5;71m  ♛")
			case strings.ContainsFunc(picture, func(r rune) bool { return r > '~' || r == '\x1b' }):
				t.Errorf("not plain:\n%s", picture)
			}
		})
	}
}

func TestClocksRunPauseAndFall(t *testing.T) {
	config := Config{Settings: Settings{Seat: Both, Clock: TimeControl{10 * time.Second, 2 * time.Second}}}
	onScreen(t, config, 80, 24, func(term *terminal) {
		term.wait(time.Second)
		term.enter("e4")
		term.wait(3 * time.Second)
		term.expect("Black 0:07…White 0:12")
		term.enter("pause")
		term.wait(time.Second)
		term.enter(";e5")
		term.wait(time.Second)
		term.expect("Black 0:09…White 0:11")
		term.enter("undo")
		term.expect("Black 0:10…White 0:12")
		term.wait(10 * time.Second)
		term.expect("Black 0:00…White won on time (1-0).")
	})
}

func TestABareKingCannotWinOnTime(t *testing.T) {
	config := Config{Settings: Settings{Seat: Both, Clock: TimeControl{Base: time.Second}}, Start: position(t, "r3k3/8/8/8/8/8/8/4K3 w - -")}
	onScreen(t, config, 80, 24, func(term *terminal) {
		term.enter("Ke2")
		term.wait(time.Second)
		term.expect("Black ran out of time. The game is drawn")
	})
}

func TestTypingWhileTheEngineThinks(t *testing.T) {
	config := Config{Settings: againstEasy, Folder: t.TempDir()}
	onScreen(t, config, 80, 24, func(term *terminal) {
		term.enter("e4")
		// Were the program killed now, the move would be on the disk.
		expect(t, read(t, files(t, config.Folder, unfinishedFolder, "*")[0]), "1. e4 *")
		term.enter("hint")
		term.expect("It is Tabiya's move.…Tabiya is thinking>")
		term.enter("undo;d4;a3")
		term.expect("a3 will be played after")
		term.wait(replyPace)
		term.expect("1. d4…2. a3")
		term.enter("go")
		term.expect("Tabiya played…Your move>")
	})
}

func TestEnterPausesAWatchedGame(t *testing.T) {
	onScreen(t, Config{Settings: Settings{Level: Easy, Seat: None}}, 80, 24, func(term *terminal) {
		term.wait(watchPace)
		term.enter("")
		term.wait(2 * watchPace)
		term.expect("▶ Black…Paused>")
		term.enter("")
		term.wait(watchPace)
		term.expect("Black played")
	})
}
