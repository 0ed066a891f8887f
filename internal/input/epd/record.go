package epd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tabiya/movegen"
)

// Record is a position with its operations.
type Record struct {
	Position movegen.Position
	// Repairs are the rights that the board ruled out.
	Repairs []string
	// Operations holds the operands of each opcode, without their quotes.
	Operations map[string][]string
}

// ParseRecord reads a line of Extended Position Description. The position may have
// a FEN's counters, and is Chess960 if its castling rights need that. The last
// semicolon may be missing.
func ParseRecord(text string) (Record, error) {
	words, err := splitWords(text)
	if err != nil {
		return Record{}, err
	}
	var fen []string
	for ; len(words) > 0 && !words[0].isEnd() && (len(fen) < 4 || len(fen) < 6 && isNumber(words[0].text)); words = words[1:] {
		fen = append(fen, words[0].text)
	}
	var r Record
	if r.Operations, err = gather(words); err != nil {
		return Record{}, err
	}
	if len(fen) == 4 {
		fen = append(fen, r.operand("hmvc", "0"), r.operand("fmvn", "1"))
	}
	r.Position, r.Repairs, err = movegen.RepairFEN(strings.Join(fen, " "), movegen.Standard)
	if errors.Is(err, movegen.ErrNeedsChess960) {
		r.Position, r.Repairs, err = movegen.RepairFEN(strings.Join(fen, " "), movegen.Chess960)
	}
	return r, err
}

// Text returns an operation's operands as one string, or "" if there is none.
func (r *Record) Text(opcode string) string { return strings.Join(r.Operations[opcode], " ") }

func (r *Record) operand(opcode, otherwise string) string {
	if operands := r.Operations[opcode]; len(operands) > 0 {
		return operands[0]
	}
	return otherwise
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

type word struct {
	text   string
	quoted bool
}

func (w word) isEnd() bool { return w == word{text: ";"} }

func splitWords(text string) (words []word, err error) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		end := strings.IndexFunc(text+" ", func(r rune) bool { return r == ';' || r == '"' || unicode.IsSpace(r) })
		switch {
		case text[0] == '#' && len(words) > 0 && words[len(words)-1].isEnd():
			return words, nil // a comment
		case text[0] == '"':
			if end = closingQuote(text); end < 0 {
				return nil, fmt.Errorf("the quotes of %.30s are not closed", strings.Map(printable, text))
			}
			words, text = append(words, word{unescaper.Replace(text[1:end]), true}), text[end+1:]
		default:
			end = max(1, end)
			words, text = append(words, word{text: text[:end]}), text[end:]
		}
	}
	return words, nil
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return -1
}

// gather joins the operands of an opcode that is repeated.
func gather(words []word) (map[string][]string, error) {
	operations, opcode := make(map[string][]string), ""
	for _, w := range words {
		switch {
		case w.isEnd():
			opcode = ""
		case !w.quoted && strings.Count(w.text, "/") == 7:
			return nil, errors.New("there is a second position on the line")
		case opcode == "":
			opcode = strings.ToLower(w.text)
		default:
			operations[opcode] = append(operations[opcode], strings.Map(printable, w.text))
		}
	}
	return operations, nil
}

// printable keeps a file's control characters from a terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
