package movegen

import "errors"

// The kinds of bad input. The errors of this package wrap one of them, and add
// the cause.
var (
	ErrInvalidPosition = errors.New("invalid position")
	ErrMalformedMove   = errors.New("malformed move")
	ErrIllegalMove     = errors.New("illegal move")
	ErrAmbiguousMove   = errors.New("ambiguous move")
	ErrInvalidPGN      = errors.New("invalid PGN")
)
