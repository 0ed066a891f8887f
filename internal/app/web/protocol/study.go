package protocol

import (
	"context"
	"slices"
	"strings"

	"tabiya/internal/app/game"
	"tabiya/internal/app/review"
	"tabiya/internal/app/study"
	"tabiya/movegen"
)

// studyState is the tree of variations of the game on the board.
type studyState struct {
	*study.Study
	pgn      string // the record that it last followed
	goesOn   bool   // the next record takes that one's place
	reviewed bool   // as the game then was
	changed  bool   // the page needs the tree again
	saveErr  error
}

// treeView is the tree, with every parent before its children, and those in order.
type treeView struct {
	Nodes       []nodeView `json:"nodes"`
	PGN         string     `json:"pgn"`    // empty unless it was edited
	IsGame      bool       `json:"isGame"` // that PGN has the game's moves as its main line
	CanUndelete bool       `json:"canUndelete"`
	// While saving fails, the tab keeps Unsaved and hands it back after a reload.
	Unsaved string `json:"unsaved"`
	Warning string `json:"warning"`
}

type nodeView struct {
	Ply    ply    `json:"ply"`
	Parent int    `json:"parent"` // -1 for the root
	Glyph  string `json:"glyph"`
	Before string `json:"before"`
}

// followGame brings the study up to date with the game's record and saves it. It
// returns the tree if the page does not have it yet.
func (s *session) followGame(pgn string) *treeView {
	st, reviewed := &s.study, s.now.Review != nil
	begins := s.update.Began || st.Study == nil
	if !begins && !st.changed && pgn == st.pgn && reviewed == st.reviewed {
		return nil
	}
	record, _ := s.now.Variation(len(s.now.Moves), nil) // the bare moves, should the record be too large to read
	for g, err := range movegen.ReadPGN(strings.NewReader(pgn)) {
		if err == nil {
			record = g
		}
	}
	if begins {
		*st = studyState{Study: study.New(s.host.config.Store, record)}
		if s.now.Over() || s.now.Assistance != "" { // in any other game, old lines would be help
			s.loadStudy()
		}
	} else {
		st.Follow(record, st.goesOn)
	}
	if st.Edited() {
		st.saveErr = st.Save()
	}
	st.goesOn = !s.now.Over() && !s.now.Browsing && len(s.now.Moves) > 0
	st.pgn, st.reviewed, st.changed = pgn, reviewed, false
	return s.newTreeView()
}

// loadStudy takes in what is stored. It also has a save that failed tried again.
func (s *session) loadStudy() {
	found, err := s.study.Load()
	if found || err != nil || s.study.saveErr != nil {
		s.study.saveErr = err
		s.studyChanged()
	}
}

func (s *session) studyChanged() { s.study.changed, s.dirty = true, true }

// keepLine puts moves that a person has tried in the tree.
func (s *session) keepLine(g *movegen.Game) {
	if s.loadStudy(); s.study.Add(g.Moves()) {
		s.studyChanged()
	}
}

// editStudy carries out a request that changes the tree.
func (s *session) editStudy(ctx context.Context, r *request) error {
	g, err := s.gameToAnalyse(ctx, r)
	if err != nil {
		return err
	}
	s.loadStudy()
	s.studyChanged()
	switch path := g.Moves(); r.Type {
	case "promoteLine":
		return s.study.Promote(path)
	case "makeMainLine":
		return s.study.MakeMain(path)
	case "deleteLine":
		return s.study.Delete(path)
	case "undeleteLine":
		return s.study.Undelete()
	case "comment":
		s.study.Add(path)
		return s.study.Comment(path, func(old string) string { return s.withProse(old, r.Comment) })
	default:
		return s.study.TakeIn(r.Analysis)
	}
}

// prose is the part of a comment that the page shows, and that a person can rewrite.
func (s *session) prose(comment string) string {
	if s.now.Review != nil && comment != "" { // which says its own part
		comment = review.WithoutReview(comment)
	}
	return game.WithoutCommands(comment)
}

// withProse replaces a comment's prose. Its commands, such as [%clk], and a review's words stay.
func (s *session) withProse(comment, text string) string {
	kept, prose := strings.Fields(comment), strings.Fields(s.prose(comment))
	for i := len(kept) - 1; i >= 0 && len(prose) > 0; i-- { // from the end, as a review writes first
		if last := len(prose) - 1; kept[i] == prose[last] {
			kept, prose = slices.Delete(kept, i, i+1), prose[:last]
		}
	}
	if len(prose) > 0 { // a command touches a word
		kept = game.Commands(comment)
	}
	rest := strings.Join(kept, " ")
	for _, command := range game.Commands(text) {
		rest = strings.Replace(rest, command, "", 1)
	}
	return rest + " " + text
}

func (s *session) newTreeView() *treeView {
	st := &s.study
	v := &treeView{CanUndelete: st.CanUndelete()}
	var add func(n *study.Node, at ply, parent int)
	add = func(n *study.Node, at ply, parent int) {
		at.Comment = s.prose(n.Comment)
		index := len(v.Nodes)
		v.Nodes = append(v.Nodes, nodeView{at, parent, glyphOf(n.NAGs), game.WithoutCommands(n.Before)})
		for _, child := range n.Children {
			add(child, at.after(child.Move), index)
		}
	}
	add(st.Root(), newPly(st.Start()), -1)
	if st.Edited() {
		g := st.Game()
		v.PGN, v.IsGame = g.PGN(), slices.Equal(g.Moves(), s.now.Moves)
	}
	cause := func() string { return strings.TrimSuffix(st.saveErr.Error(), ".") + "." }
	switch {
	case st.saveErr == nil:
	case st.Edited():
		v.Unsaved = st.Encode()
		v.Warning = "The analysis is not saved: " + cause() + " Only this tab has it. To be safe, press Save analysis."
	default:
		v.Warning = "A saved analysis of this game cannot be opened: " + cause()
	}
	return v
}

// glyphs are the signs in print for the NAGs that have one.
var glyphs = map[int]string{
	1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞",
	14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+",
}

func glyphOf(nags []int) (text string) {
	for _, nag := range slices.Sorted(slices.Values(nags)) {
		text += glyphs[nag]
	}
	return text
}
