package nnue

import (
	"fmt"
	"slices"
)

// Inputs says what a network sees. Each set includes those before it.
type Inputs uint32

// The sets of inputs.
const (
	PieceInputs  Inputs = iota // a piece on a square; see feature.go
	ThreatInputs               // also threats and pawn structure; see relation.go
	TacticInputs               // also safe checks, pins and attacks beside a king; see relation_tactics.go
)

// Relations returns the number of inputs that are relations. All king buckets share them.
func (in Inputs) Relations() int { return [...]int{0, threatRelations, tacticRelations}[in] }

var inputNames = []string{"pieces", "threats", "tactics"}

// MarshalText returns "pieces", "threats" or "tactics".
func (in Inputs) MarshalText() ([]byte, error) { return []byte(in.String()), nil }

func (in Inputs) String() string { return inputNames[in] }

// UnmarshalText undoes MarshalText.
func (in *Inputs) UnmarshalText(text []byte) error {
	i := slices.Index(inputNames, string(text))
	if i < 0 {
		return fmt.Errorf("not one of %v", inputNames)
	}
	*in = Inputs(i)
	return nil
}
