package game

import (
	"testing"
	"time"
)

func TestSetUpDropsTheClocksAndTheRules(t *testing.T) {
	f := open(t, Config{Terms: Terms{Seat: Both, Clock: TimeControl{Base: time.Hour}}, Chess960: true})
	if err := f.do("a3").try(SetUp{Terms: twoPeople}); err != nil {
		t.Fatal(err)
	}
	f.do(NewGame{})
	if now := f.now(); now.Timed() || now.Opening == "Chess960" || len(eventsOf[PutAway](f)) != 1 {
		t.Errorf("events %v, game %s", f.events, f.PGN())
	}
}

func TestAnalysisStaysHelpAfterARestart(t *testing.T) {
	f := open(t, Config{Terms: againstEasy}).do("e4")
	if err := f.try(Consult{}); err != nil {
		t.Fatal(err)
	}
	// The process is killed, so only what is saved already counts.
	saved := f.config.Store.(memory).in(unfinishedFolder)
	if m, err := decodeWhole(saved[0]); err != nil || m.help != WasAnalysed {
		t.Errorf("error %v, record %s", err, saved[0])
	}
}
