package shard

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"tabiya/movegen"
)

// A shard is the signature, then one record a game, all little-endian:
//
//	record: size u16, ^size u16, body of that size, CRC-32 of the body u32
//	body:   number u32, result u8, variant u8, FEN size u8, FEN, plies
//	ply:    from | to<<6 | promotion<<12 | hasty<<15 u16, score i16
//
// The size is stored twice so that damage to it cannot pass for a record that
// is still being written. Version 1 differs only in having no hasty plies.
const (
	magic         = "TABIYASP"
	formatVersion = 2
	signature     = magic + string(rune(formatVersion))

	prefixSize = 4
	fixedSize  = 7
	plySize    = 4
	hastyBit   = 1 << 15

	// MaxPlies is the length of the longest game that a record holds.
	MaxPlies = 16000
)

var le = binary.LittleEndian

// moveCode spells a move without relying on the bits of movegen.Move.
func moveCode(m movegen.Move) uint16 {
	return uint16(m.From()) | uint16(m.To())<<6 | uint16(m.Promotion())<<12
}

func encodeRecord(g *Game) []byte {
	fen := g.Start.FEN()
	size := fixedSize + len(fen) + plySize*len(g.Plies)
	record := make([]byte, 0, prefixSize+size+crc32.Size)
	record = le.AppendUint16(le.AppendUint16(record, uint16(size)), ^uint16(size))
	record = le.AppendUint32(record, g.Number)
	record = append(record, byte(g.Result), byte(g.Start.Variant()), byte(len(fen)))
	record = append(record, fen...)
	for _, ply := range g.Plies {
		code := moveCode(ply.Move)
		if ply.Hasty {
			code |= hastyBit
		}
		record = le.AppendUint16(le.AppendUint16(record, code), uint16(ply.Score))
	}
	return le.AppendUint32(record, crc32.ChecksumIEEE(record[prefixSize:]))
}

func decodeBody(body []byte) (*Game, error) {
	if len(body) < fixedSize {
		return nil, errors.New("the record is too short for a game")
	}
	g := &Game{Number: le.Uint32(body), Result: Result(body[4])}
	variant, fenSize, rest := movegen.Variant(body[5]), int(body[6]), body[fixedSize:]
	if g.Result > WhiteWins || variant > movegen.Chess960 {
		return nil, fmt.Errorf("unknown result %d or variant %d", g.Result, variant)
	}
	if fenSize > len(rest) || (len(rest)-fenSize)%plySize != 0 {
		return nil, errors.New("the record's size does not fit its contents")
	}
	var err error
	if g.Start, err = movegen.ParseFEN(string(rest[:fenSize]), variant); err != nil {
		return nil, err
	}
	if g.Plies, err = decodePlies(g.Start, rest[fenSize:]); err != nil {
		return nil, err
	}
	return g, nil
}

func decodePlies(p movegen.Position, data []byte) ([]Ply, error) {
	plies := make([]Ply, 0, len(data)/plySize)
	for ; len(data) > 0; data = data[plySize:] {
		code := le.Uint16(data)
		m := decodeMove(&p, code&^hastyBit)
		if m == movegen.NoMove {
			return nil, fmt.Errorf("ply %d is illegal", len(plies)+1)
		}
		plies = append(plies, Ply{m, Score(le.Uint16(data[2:])), code&hastyBit != 0})
		p.MakeInto(&p, m)
	}
	return plies, nil
}

// decodeMove returns the legal move that has a code, or NoMove.
func decodeMove(p *movegen.Position, code uint16) movegen.Move {
	// Most moves are just their two squares, which saves listing all the others.
	if m := movegen.Move(code&63<<6 | code>>6&63); moveCode(m) == code && p.IsLegal(m) {
		return m
	}
	var buffer [movegen.MaxMoves]movegen.Move
	for _, m := range p.AppendMoves(buffer[:0], movegen.AllMoves) {
		if moveCode(m) == code {
			return m
		}
	}
	return movegen.NoMove
}
