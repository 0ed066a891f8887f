package input

import "errors"

// A browser opens no files, and merely importing the decoders would add to its download.
func (*File) decompress() error { return errors.ErrUnsupported }
