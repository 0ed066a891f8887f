// Package human chooses moves as a person of a given rating would. It goes about
// it as they do, in three steps:
//
//	scene.go      a glance at every move: what it does, and what the captures after it come to
//	model.go      a small network, learned from people's games, says how much each move appeals
//	candidate.go  the few that appeal most are calculated, further at a higher rating
//
// style.go then draws one of those by lot. All that decides a move is in
// integers, so a seed plays the same game on every machine. See docs/human.md.
package human
