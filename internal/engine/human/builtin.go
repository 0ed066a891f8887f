//go:build !noembed

package human

import _ "embed"

//go:embed builtin.model
var builtinFile []byte
