// Package input opens the files that people name on a command line.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"tabiya/internal/charset"
)

// File is an open input. Its read errors name it.
type File struct {
	// Name is what messages call it: the path, or "standard input".
	Name string

	reader  io.Reader
	closers []io.Closer
	text    *charset.Reader // until its notice has been given
}

// Open opens the file at path, or stdin if path is "-" and stdin is not nil. A
// name that ends in .gz, .bz2 or .zst is decompressed as it is read.
func Open(path string, stdin io.Reader) (*File, error) {
	if path == "-" && stdin != nil {
		return &File{Name: "standard input", reader: stdin}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{Name: path, reader: file, closers: []io.Closer{file}}
	if err := f.decompress(); err != nil {
		return nil, errors.Join(f.explain(err), f.Close())
	}
	return f, nil
}

// OpenText is [Open], and also decodes the file to UTF-8.
func OpenText(path string, stdin io.Reader, encoding charset.Encoding) (*File, error) {
	f, err := Open(path, stdin)
	if err == nil {
		f.text = encoding.NewReader(f.reader)
		f.reader = f.text
	}
	return f, err
}

// Notices returns what is to be said of the text read so far, and has not been
// said yet. Each begins with the file's name.
func (f *File) Notices() []string {
	if f.text == nil || f.text.Assumed() == "" {
		return nil
	}
	word := f.text.Assumed()
	f.text = nil
	return []string{fmt.Sprintf("%s: text that is not UTF-8 is read as Windows-1252, as in %.30q; "+
		"if that is wrong, name its code page, as with --encoding windows-1251", f.Name, word)}
}

func (f *File) Read(p []byte) (int, error) {
	n, err := f.reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = f.explain(err)
	}
	return n, err
}

func (f *File) explain(err error) error {
	var named *fs.PathError
	switch {
	case errors.As(err, &named):
		return err
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s is cut off: %w", f.Name, io.ErrUnexpectedEOF)
	}
	return fmt.Errorf("%s cannot be read: %w", f.Name, err)
}

// Close closes the file. It leaves standard input open.
func (f *File) Close() (err error) {
	for _, c := range f.closers {
		err = errors.Join(err, c.Close())
	}
	return err
}
