package uci

import "tabiya/internal/engine/tune"

// tuningOptions has an option for each parameter of the search, in a build with
// the tag tune. Otherwise it is empty.
func tuningOptions() []option {
	var list []option
	for _, p := range tune.Parameters() {
		value := p.Default
		o := spinOption(p.Name, p.Min, p.Max, func(*settings) *int { return &value })
		list = append(list, o.withEffect(func(*session, string) error {
			p.Set(value)
			return nil
		}))
	}
	return list
}

func (s *session) printTuningInput(command) {
	if len(tune.Parameters()) == 0 {
		s.warn("spsa needs a build with -tags tune")
	}
	for _, p := range tune.Parameters() {
		s.send(p.SPSA())
	}
}
