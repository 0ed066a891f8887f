// Package movegen implements the rules of chess and Chess960.
//
// A [Position] is a small value with no history: copy it freely, and make a
// move by deriving the next one. A [Game] owns the history, and so knows about
// repetition and the outcome. Generating and making moves never allocates.
//
// Positions are read and written as FEN, moves as SAN or in coordinates, and
// games as PGN: see [ParseFEN], [Position.ParseSAN] and [ReadPGN].
//
// The order of generated moves, the bits of a [Move] and the values of
// [Position.Key] may change between releases.
package movegen
