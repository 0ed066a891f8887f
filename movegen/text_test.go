package movegen

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unsafe"
)

func TestValuesPrintAsText(t *testing.T) {
	game, start := readOne(t, annotatedGame), Start()
	for _, tc := range []struct {
		value any
		want  string
	}{
		{start, "8 r n b q k b n r\n"}, {&start, "8 r n b q k b n r\n"},
		{game, `[Event "Club night"]`}, {*game, `[Event "Club night"]`},
		{Standard, "Standard"}, {Chess960, "Chess960"},
		{[]Square{A1, H1, C2, E4, D5, G7, A8, H8}, "[a1 h1 c2 e4 d5 g7 a8 h8]"},
		{[]Square{NewSquare(7, 0), NewSquare(8, 0), NewSquare(0, -1)}, "[h1 - -]"},
	} {
		if got := fmt.Sprint(tc.value); !strings.HasPrefix(got, tc.want) {
			t.Errorf("a %T prints as %.40q, want %q", tc.value, got, tc.want)
		}
	}
}

func TestPositionsAndGamesSurviveJSON(t *testing.T) {
	type record struct {
		Positions []Position
		Game      Game
	}
	in := record{Positions: []Position{{}, Start(), mustParse(t, kiwipete, Standard)}, Game: *readOne(t, annotatedGame)}
	for number := range 960 {
		p, _ := Start960(number)
		in.Positions = append(in.Positions, p)
	}
	text, err := json.Marshal(in)
	var out record
	if err = errors.Join(err, json.Unmarshal(text, &out)); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(in.Positions, out.Positions) || out.Game.PGN() != annotatedGame {
		t.Errorf("%.300s came back changed", text)
	}
}

func TestBadTextLeavesAValueAlone(t *testing.T) {
	p, game := Start(), readOne(t, "e4")
	if err := p.UnmarshalText([]byte("8/8 w - -")); !errors.Is(err, ErrInvalidPosition) || p != Start() {
		t.Errorf("got %s, %v", p.FEN(), err)
	}
	for _, text := range []string{"", "1. e5", "1. d4 * 1. c4 *"} {
		if err := game.UnmarshalText([]byte(text)); !errors.Is(err, ErrInvalidPGN) || movetext(game) != "1. e4 *" {
			t.Errorf("%q: got %v, %v", text, game, err)
		}
	}
}

// go doc does not follow an alias, so the comments have to keep up.
func TestTheCommentsOfAliasesListTheirMethods(t *testing.T) {
	source := readFile(t, "square.go")
	for _, alias := range []reflect.Type{reflect.TypeFor[Square](), reflect.TypeFor[Bitboard]()} {
		for method := range alias.Methods() {
			if !strings.Contains(source, " "+alias.Name()+") "+method.Name+"(") {
				t.Errorf("%s.%s is not listed", alias.Name(), method.Name)
			}
		}
	}
}

func TestAPositionStaysCheapToCopy(t *testing.T) {
	if size := unsafe.Sizeof(Position{}); size > 176 {
		t.Errorf("it has %d bytes", size)
	}
}
