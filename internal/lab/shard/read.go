package shard

import (
	"bufio"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const extension = ".shard"

// errUnfinished is no reason to distrust the games before it.
var errUnfinished = errors.New("cut short, or still being written")

// Games yields every game of some shards, given as files or folders. It ends at
// the first error, which names the file and the cause. A shard that stops in
// the middle of a game is only worth a line on notices.
func Games(paths []string, notices io.Writer) iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		files, err := find(paths)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, path := range files {
			wanted := true
			_, err := scanFile(path, func(g *Game) bool {
				wanted = yield(g, nil)
				return wanted
			})
			switch {
			case errors.Is(err, errUnfinished):
				fmt.Fprintln(notices, err)
			case err != nil:
				yield(nil, err)
				return
			case !wanted:
				return
			}
		}
	}
}

// find lists each shard that paths name, once.
func find(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, filepath.Clean(path))
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			// macOS leaves "._" companions beside the files that it copies.
			if name := entry.Name(); filepath.Ext(name) == extension && name[0] != '.' {
				files = append(files, filepath.Join(path, name))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("folder %s holds no %s file", path, extension)
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func scanFile(path string, visit func(*Game) bool) (sound int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // only read
	if sound, err = scan(bufio.NewReader(file), visit); err != nil {
		err = fmt.Errorf("shard %s: %w", path, err)
	}
	return sound, err
}

// scan visits the games of a shard, and returns the size of its sound part.
func scan(r io.Reader, visit func(*Game) bool) (sound int64, err error) {
	if err := readSignature(r); err != nil {
		return 0, err
	}
	sound = int64(len(signature))
	buffer := make([]byte, math.MaxUint16+crc32.Size)
	for count := 1; ; count++ {
		game, size, err := readRecord(r, buffer)
		if errors.Is(err, io.EOF) {
			return sound, nil
		}
		if err != nil {
			return sound, fmt.Errorf("game %d, at byte %d: %w", count, sound, err)
		}
		sound += int64(size)
		if !visit(game) {
			return sound, nil
		}
	}
}

func readSignature(r io.Reader) error {
	var got [len(signature)]byte
	n, err := io.ReadFull(r, got[:])
	switch {
	case !strings.HasPrefix(magic, string(got[:min(n, len(magic))])):
		return errors.New("not a Tabiya shard")
	case err != nil:
		return unfinished(err)
	case got[len(magic)] < 1 || got[len(magic)] > formatVersion:
		return fmt.Errorf("format version %d, but this build reads versions 1 to %d", got[len(magic)], formatVersion)
	}
	return nil
}

// readRecord returns io.EOF only at the end of a whole record.
func readRecord(r io.Reader, buffer []byte) (game *Game, size int, err error) {
	if _, err := io.ReadFull(r, buffer[:prefixSize]); errors.Is(err, io.EOF) {
		return nil, 0, err
	} else if err != nil {
		return nil, 0, unfinished(err)
	}
	if le.Uint16(buffer) != ^le.Uint16(buffer[2:]) {
		return nil, 0, errors.New("damaged: the record's size is garbled")
	}
	size = int(le.Uint16(buffer))
	if _, err := io.ReadFull(r, buffer[:size+crc32.Size]); err != nil {
		return nil, 0, unfinished(err)
	}
	if crc32.ChecksumIEEE(buffer[:size]) != le.Uint32(buffer[size:]) {
		return nil, 0, errors.New("damaged: the checksum does not match")
	}
	game, err = decodeBody(buffer[:size])
	return game, prefixSize + size + crc32.Size, err
}

func unfinished(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errUnfinished
	}
	return err
}
