// Package tune lists the search's parameters for a tuner. The list is empty
// unless the program is built with the tag "tune".
package tune

import "fmt"

// Parameter is one number of the search. All engines in a process share it, so
// set it only while none is searching.
type Parameter struct {
	Name              string
	Default, Min, Max int
	Set               func(value int)
}

var parameters []Parameter

// Register adds a variable to the list, with its present value as the default.
func Register[T ~int](name string, variable *T, least, most int) {
	parameters = append(parameters, Parameter{
		Name: name, Default: int(*variable), Min: least, Max: most,
		Set: func(value int) { *variable = T(value) },
	})
}

// Parameters returns the list.
func Parameters() []Parameter { return parameters }

// SPSA returns the parameter as a line of OpenBench's SPSA input. The final
// step is a twentieth of the range, but enough to change an integer.
func (p Parameter) SPSA() string {
	return fmt.Sprintf("%s, int, %d, %d, %d, %g, 0.002", p.Name, p.Default, p.Min, p.Max, max(0.5, float64(p.Max-p.Min)/20))
}
