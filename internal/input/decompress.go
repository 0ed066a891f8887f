//go:build !js

package input

import (
	"compress/bzip2"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// maxWindow is the most memory that a .zst file may ask for, as in the zstd
// program.
const maxWindow = 128 << 20

func (f *File) decompress() (err error) {
	switch strings.ToLower(filepath.Ext(f.Name)) {
	case ".gz":
		f.reader, err = gzip.NewReader(f.reader)
	case ".bz2":
		f.reader = bzip2.NewReader(f.reader)
	case ".zst":
		decoder, err := zstd.NewReader(f.reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return err
		}
		f.reader, f.closers = decoder, append(f.closers, decoder.IOReadCloser())
	}
	return err
}
