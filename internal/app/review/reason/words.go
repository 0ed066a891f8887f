package reason

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabiya/movegen"
)

// String returns the reason as one sentence that starts with "It", the move.
func (r Reason) String() string {
	if len(r.Line) == 0 {
		return "It " + r.claim() + "."
	}
	return "It " + r.claim() + ": " + Notation(r.Start, r.Line) + "."
}

func (r Reason) claim() string {
	switch r.Theme {
	case Positional:
		if r.Stance == Achieves {
			return "starts the best line"
		}
		return fmt.Sprintf("lowers %v's winning chances from %.0f%% to %.0f%%", r.Mover, r.Before, r.After)
	case Mate:
		if r.Stance == Achieves && len(r.Line) == 1 {
			return "gives checkmate"
		}
		return r.either("allows", "misses", "forces") + " mate in " + number((len(r.Line)+1)/2)
	case Stalemate:
		if len(r.Line) == 0 {
			return "gives stalemate"
		}
		return r.either("allows", "misses", "draws by") + " stalemate"
	case Repetition:
		return r.either("allows", "misses", "holds") + " a draw by repetition"
	case DrawnEnding:
		return "turns a won ending into a draw"
	case LostEnding:
		return "turns a drawn ending into a loss"
	case OnlyMove:
		return "is the only legal move"
	case StopsMate:
		return "stops the threat of mate"
	case Rescue:
		return fmt.Sprintf("saves %v, which is under attack", r.Men[0])
	}
	return r.materialClaim()
}

func (r Reason) materialClaim() string {
	switch r.Theme {
	case Undefended:
		return fmt.Sprintf(r.either("leaves the %v on %v undefended", "misses the capture of the free %v on %v", "takes the free %v on %v"),
			r.Men[0].Kind, r.Men[0].Square) + r.account()
	case Attacked:
		return fmt.Sprintf("leaves %v under attack by %v, and loses %v", r.Men[0], list([]movegen.Kind{r.Men[1].Kind}), r.Trade)
	case MateThreat:
		return fmt.Sprintf(r.either("loses %v to a threat of mate", "misses a threat of mate, which wins %v", "threatens mate, and wins %v"), r.Trade)
	case Recapture:
		return fmt.Sprintf(r.either("", "fails to take back on %v", "takes back on %v"), r.Men[0].Square)
	case Promotion:
		return fmt.Sprintf(r.either("lets %v queen", "misses the chance to queen %v", "queens %v"), r.Men[0]) + r.account()
	case Material:
		return r.either("loses ", "misses the chance to win ", "wins ") + r.Trade.String()
	case Fork:
		return fmt.Sprintf(r.either("allows %v, and loses %v", "misses %v, which wins %v", "wins %[2]v by %[1]v"), r.tactic(), r.Trade)
	case Trap:
		return fmt.Sprintf(r.either("lets %v be trapped, and loses %v", "misses the chance to trap %v, and win %v", "traps %v, and wins %v"), r.Men[0], r.Trade)
	}
	return fmt.Sprintf(r.either("loses %[2]v to %[1]v", "misses %v, which wins %v", "wins %[2]v by %[1]v"), r.tactic(), r.Trade)
}

func (r Reason) tactic() string {
	first, second := r.Men[0], r.Men[1]
	pair := fmt.Sprintf("%v and %v", first.Kind, second.Kind)
	if first.Kind == second.Kind {
		pair = fmt.Sprintf("two %vs", first.Kind)
	}
	switch {
	case r.Theme == Fork:
		return "a fork of " + pair
	case r.Theme == Skewer:
		return "a skewer of " + pair
	case r.Theme == Pin:
		return fmt.Sprintf("a pin of %v against the %v", first, second.Kind)
	case second.Kind == movegen.King:
		return fmt.Sprintf("a discovered check by %v", first)
	}
	return fmt.Sprintf("a discovered attack on the %v by %v", second.Kind, first)
}

// account lists the trade, unless the claim has said it all.
func (r Reason) account() string {
	if len(r.Trade.Won) <= 1 && len(r.Trade.Given) == 0 {
		return ""
	}
	return r.either(", and loses ", ", which wins ", ", and wins ") + r.Trade.String()
}

func (k Kind) either(allows, misses, achieves string) string {
	return [...]string{Allows: allows, Misses: misses, Achieves: achieves}[k.Stance]
}

// String names a kind of mistake for a list of them, such as "allowed a fork".
func (k Kind) String() string {
	switch k.Theme {
	case Positional:
		return "positional"
	case DrawnEnding:
		return "drew a won ending"
	case LostEnding:
		return "lost a drawn ending"
	case Undefended:
		return k.either("left something undefended", "missed a free capture", "made a free capture")
	case Attacked:
		return "left a piece under attack"
	case Material:
		return k.either("lost material", "missed a win of material", "won material")
	}
	return k.either("allowed ", "missed ", "found ") + map[Theme]string{
		Mate: "mate", Stalemate: "stalemate", Repetition: "a repetition", Recapture: "a recapture",
		Fork: "a fork", Pin: "a pin", Skewer: "a skewer", DiscoveredAttack: "a discovered attack",
		Trap: "a trap", MateThreat: "a threat of mate", Promotion: "a promotion", OnlyMove: "the only move", StopsMate: "a defence", Rescue: "a defence",
	}[k.Theme]
}

// String returns "the bishop on c4".
func (m Man) String() string { return fmt.Sprintf("the %v on %v", m.Kind, m.Square) }

// String returns "a rook and two pawns for a knight".
func (t Trade) String() string {
	if len(t.Given) == 0 {
		return list(t.Won)
	}
	return list(t.Won) + " for " + list(t.Given)
}

func list(kinds []movegen.Kind) string {
	var items []string
	for i := 0; i < len(kinds); {
		count := slices.IndexFunc(kinds[i:], func(k movegen.Kind) bool { return k != kinds[i] })
		if count < 0 {
			count = len(kinds) - i
		}
		switch {
		case count > 1:
			items = append(items, number(count)+" "+kinds[i].String()+"s")
		case kinds[i] == movegen.Queen:
			items = append(items, "the queen")
		default:
			items = append(items, "a "+kinds[i].String())
		}
		i += count
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func number(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine ten"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// Notation returns moves with their numbers, such as "12... Nc2+ 13. Kd1 Nxa1".
func Notation(p movegen.Position, moves []movegen.Move) string {
	var words []string
	for i, m := range moves {
		switch {
		case p.Turn() == movegen.White:
			words = append(words, strconv.Itoa(p.FullmoveNumber())+".")
		case i == 0:
			words = append(words, strconv.Itoa(p.FullmoveNumber())+"...")
		}
		words = append(words, p.SAN(m))
		p = after(&p, m)
	}
	return strings.Join(words, " ")
}
