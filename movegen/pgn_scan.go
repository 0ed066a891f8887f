package movegen

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxGameBytes bounds the memory that one game can take.
const maxGameBytes = 16 << 20

type tokenKind uint8

const (
	endToken      tokenKind = iota
	wordToken               // a move, a move number, a NAG or a result
	tagToken                // its text is between the brackets
	commentToken            // its text is between the braces
	openToken               // of a variation
	closeToken              // of a variation
	faultToken              // its text says what is wrong
	oversizeToken           // the game has grown past maxGameBytes
)

// token has its fields in an order that keeps it to four words, in registers.
type token struct {
	text       string
	line       int
	kind       tokenKind
	afterBlank bool // a blank line comes before it
}

// pgnScanner cuts PGN into tokens, holding one line at a time.
type pgnScanner struct {
	lines      *bufio.Scanner
	rest       string // what is left of the current line
	line       int
	afterBlank bool
	afterCR    bool
	searched   int // bytes of an unfinished line that hold no line end
	gameBytes  int
}

func newPGNScanner(r io.Reader) *pgnScanner {
	s := &pgnScanner{lines: bufio.NewScanner(transform.NewReader(r, utf16ByMark()))}
	s.lines.Buffer(make([]byte, 64<<10), maxGameBytes+1)
	s.lines.Split(s.splitLines)
	return s
}

// utf16ByMark decodes what a Windows shell writes, and passes all else through.
func utf16ByMark() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// splitLines ends a line at LF, CR or both, and cuts one that is over the limit.
func (s *pgnScanner) splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		advance, data = 1, data[1:]
	}
	if end := indexLineEnd(data[s.searched:]); end >= 0 {
		end += s.searched
		s.afterCR, s.searched = data[end] == '\r', 0
		return advance + end + 1, data[:end], nil
	}
	if len(data) >= maxGameBytes || atEOF && len(data) > 0 {
		s.afterCR, s.searched = false, 0
		return advance + len(data), data, nil
	}
	s.searched = len(data)
	return 0, nil, nil
}

// indexLineEnd is bytes.IndexAny for CR and LF, but several times as fast. It
// looks a window at a time, because a file may have only one of the two.
func indexLineEnd(data []byte) int {
	const window = 256
	for start := 0; start < len(data); start += window {
		part := data[start:min(start+window, len(data))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return start + end
		}
	}
	return -1
}

// nextLine reports whether there is one. A line that is not UTF-8 is read as
// Windows-1252, which is Latin-1 with more punctuation.
func (s *pgnScanner) nextLine() bool {
	if !s.lines.Scan() {
		s.rest = ""
		return false
	}
	raw := s.lines.Bytes()
	s.line++
	s.gameBytes += len(raw) + 1
	if !utf8.Valid(raw) {
		raw, _ = charmap.Windows1252.NewDecoder().Bytes(raw) // every byte has a meaning
	}
	// Files that were joined have a byte-order mark at each joint.
	s.rest = strings.ReplaceAll(strings.TrimPrefix(string(raw), "\ufeff"), "\u00a0", " ")
	if strings.TrimSpace(s.rest) == "" {
		s.afterBlank = true
	}
	return true
}

// peekInLine returns the first byte of the next token, or 0 if the line has no more.
func (s *pgnScanner) peekInLine() byte {
	for ; s.rest != ""; s.rest = s.rest[1:] {
		if s.rest[0] > ' ' {
			return s.rest[0]
		}
	}
	return 0
}

func (s *pgnScanner) next() token {
	for s.peekInLine() == 0 {
		if !s.nextLine() {
			return token{kind: endToken, line: s.line}
		}
		if strings.HasPrefix(s.rest, "%") {
			s.rest = ""
		}
		if s.gameBytes > maxGameBytes {
			return s.oversize()
		}
	}
	t := token{line: s.line, afterBlank: s.afterBlank}
	s.afterBlank = false
	switch s.rest[0] {
	case '(':
		t.kind, s.rest = openToken, s.rest[1:]
	case ')':
		t.kind, s.rest = closeToken, s.rest[1:]
	case ';':
		t.kind, t.text, s.rest = commentToken, s.rest[1:], ""
	case '{':
		t.kind, t.text = s.comment()
	case '[':
		t.kind, t.text = tagToken, s.tag()
	default:
		t.kind, t.text = wordToken, s.word()
	}
	return t
}

func (s *pgnScanner) oversize() token {
	s.gameBytes, s.rest = 0, ""
	return token{kind: oversizeToken, line: s.line}
}

func (s *pgnScanner) word() string {
	end := 1
	for end < len(s.rest) && !endsWord(s.rest[end]) {
		end++
	}
	word := s.rest[:end]
	s.rest = s.rest[end:]
	return word
}

func endsWord(c byte) bool {
	return c <= ' ' || c == '(' || c == ')' || c == '{' || c == '[' || c == ';' || c == '$' || c == '*'
}

// comment reads up to the closing brace. If the brace is lost, it stops at what
// can only be the next game, which is then not lost with it.
func (s *pgnScanner) comment() (tokenKind, string) {
	s.rest = s.rest[1:]
	var earlier strings.Builder
	for {
		if text, rest, closed := strings.Cut(s.rest, "}"); closed {
			s.rest, s.afterBlank = rest, false
			return commentToken, earlier.String() + text
		}
		earlier.WriteString(s.rest + " ")
		s.afterBlank = strings.TrimSpace(s.rest) == ""
		if !s.nextLine() || s.afterBlank && strings.HasPrefix(s.rest, `[Event "`) {
			return faultToken, "a comment is not closed"
		}
		if s.gameBytes > maxGameBytes {
			return s.oversize().kind, ""
		}
	}
}

// tag reads a tag from its bracket. Many programs do not escape the quotes in a
// value, so the end is the first unescaped quote that a bracket follows. With
// no such quote it is the end of the line.
func (s *pgnScanner) tag() string {
	text := s.rest[1:]
	for i := strings.IndexByte(text, '"') + 1; i > 0 && i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			if rest, closed := strings.CutPrefix(strings.TrimLeft(text[i+1:], " \t"), "]"); closed {
				s.rest = rest
				return text[:i+1]
			}
		}
	}
	s.rest = ""
	return strings.TrimSuffix(strings.TrimSpace(text), "]")
}
