package terminal

import (
	"errors"
	"fmt"

	"tabiya/internal/app/game"
	"tabiya/movegen"
)

// longestComment leaves the board on the screen, whatever a file holds.
const longestComment = 220

// narrate takes a new snapshot, and tells how it came about.
func (s *session) narrate(events []game.Event) {
	s.now = s.game.Snapshot()
	for _, event := range events {
		s.tell(event)
	}
}

func (s *session) tell(event game.Event) {
	switch e := event.(type) {
	case game.Began:
		s.flipped, s.savedAs = false, ""
		s.introduce()
	case game.Offered:
		s.offer()
	case game.TermsChanged:
		s.introduce()
	case game.Moved:
		s.tellMove(e)
	case game.WentBack:
		s.say("Back at %v's move %d.", s.now.Position().Turn(), s.now.Position().FullmoveNumber())
	case game.WentForward:
		s.tellLastMove()
	case game.Hinted:
		s.marks = squaresOf(e.Move)
		s.say("Try %s.", describeMove(s.now.Position(), e.Move))
		s.say("%v", e.Reason)
	case game.Reviewed:
		s.showReview()
	case game.DrawAnswered:
		if e.Accepted {
			s.say("Tabiya accepts.")
		} else {
			s.say("Tabiya declines the draw, and plays on.")
		}
	case game.EngineClaimed:
		s.say("%s claims a draw.", playerName(s.now.Seat, e.Color))
	case game.Ended:
		s.tellEnd()
	case game.PutAway:
		s.say("The last game is kept in %s.", s.path(e.Name))
	case game.SaveFailed:
		s.say("The game is not being saved: %v.", e.Err)
	case game.Tallied:
		s.say("Your tally at level %s: %d won, %d lost, %d drawn.", s.now.Strength(), e.Score.Wins, e.Score.Losses, e.Score.Draws)
	case game.Suggested:
		if e.Won {
			s.say("That is %d wins in a row. For a harder game, type: level %s", e.Games, e.Level)
		} else {
			s.say("That is %d losses in a row. For an easier game, type: level %s", e.Games, e.Level)
		}
	case game.NotTallied:
		if e.Help != "" {
			s.say("It is not tallied, as %s.", e.Help)
		} else {
			s.say("It could not be tallied.")
		}
	case game.Trouble:
		s.complain(e.Err)
	}
}

// introduce says who plays, and how to make a move.
func (s *session) introduce() {
	now := &s.now
	switch {
	case now.Over():
		s.say("%s", s.verdict())
		return
	case now.Seat == game.None:
		s.say("Tabiya plays itself at level %s.", now.Strength())
		return
	case now.Seat == game.Both:
		s.say("Two people play.")
	default:
		s.say("You play %v, at level %s.", now.Seat.NearSide(), now.Strength())
	}
	if len(now.Moves) == 0 {
		s.say("Type a move, such as %s, or a square to see its moves.", exampleMove(now.Seat.NearSide(), now.Position()))
	}
}

func (s *session) tellMove(e game.Moved) {
	now, mover := &s.now, e.Before.Turn()
	player := playerName(now.Seat, mover)
	if e.ByEngine && now.Seat.Has(mover) {
		player = "Tabiya, for " + mover.String() + ","
	}
	if s.marks = 0; now.Seat == game.None {
		s.messages = nil
	}
	s.say("%s played %s.", player, describeMove(&e.Before, e.Move))
	if now.Claimable != movegen.NotOver && now.Seat.Has(mover.Other()) && !now.Over() {
		s.say("Type claim for a draw (%v).", now.Claimable)
	}
}

// tellLastMove is for a game that is being looked through.
func (s *session) tellLastMove() {
	last := len(s.now.Moves) - 1
	before := &s.now.Positions[last]
	s.say("%v's move %d was %s.", before.Turn(), before.FullmoveNumber(), describeMove(before, s.now.Moves[last]))
	if comment := s.now.Comment; comment != "" {
		s.say("{%s}", columns.TruncateString(comment, longestComment, "..."))
	}
	if s.now.Over() {
		s.say("%s", s.verdict())
	}
}

func (s *session) tellEnd() {
	s.marks, s.typedAhead, s.promoting = 0, nil, ""
	if s.now.Ending == game.ByTime {
		s.messages = nil
		s.pager.close()
		s.say("%v ran out of time.", s.now.Position().Turn())
	}
	s.say("%s", s.verdict())
}

// playerName returns what the screen calls the player of a color.
func playerName(seat game.Seat, c movegen.Color) string {
	switch {
	case !seat.FacesEngine():
		return c.String()
	case seat.Has(c):
		return "You"
	default:
		return "Tabiya"
	}
}

// verdict describes the end of a game that is over.
func (s *session) verdict() string {
	now := &s.now
	var how string
	switch ending := string(now.Ending); {
	case now.Ending == game.ByTime && now.Result == game.Drawn:
		how = ", as a bare king cannot win on time"
	case now.Ending == game.ByTime:
		how = " on time"
	case ending == movegen.FiftyMoves.String() || ending == movegen.SeventyFiveMoves.String():
		how = " by the " + ending
	case ending != "":
		how = " by " + ending
	}
	for _, c := range []movegen.Color{movegen.White, movegen.Black} {
		if now.Result == game.WinFor(c) {
			return fmt.Sprintf("%s won%s (%s).", playerName(now.Seat, c), how, now.Result)
		}
	}
	return fmt.Sprintf("The game is drawn%s (%s).", how, now.Result)
}

// explain adds to the game's errors what only this face knows: its commands, and
// where the files are.
func (s *session) explain(err error) string {
	file, isFile := errors.AsType[*game.FileError](err)
	switch {
	case errors.Is(err, game.ErrGameOver):
		return "the game is over: type new, or undo to try another move"
	case errors.Is(err, game.ErrNoClaim):
		return "a claim needs the same position three times, or fifty moves with no capture or pawn move"
	case !isFile:
		return err.Error()
	case file.RenameErr != nil:
		return fmt.Sprintf("%s is damaged (%v), and could not be set aside: %v", s.path(file.Name), file.Err, file.RenameErr)
	case file.SetAside != "":
		return fmt.Sprintf("a damaged file was set aside as %s: %v", s.path(file.SetAside), file.Err)
	default:
		return fmt.Sprintf("%s is left alone: %v", s.path(file.Name), file.Err)
	}
}
