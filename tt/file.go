package tt

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"runtime"
)

// A saved table is the magic, a header, a key and a word for each entry, and a
// CRC-32 of everything before, all little-endian. Keys, moves and scores are as the
// search has them, so a change to any of those needs a new version.
const (
	magic         = "TABIYATT"
	formatVersion = 1
	entrySize     = 16
)

type header struct {
	Version     uint32
	Network     uint32   // its checksum
	NetworkName [64]byte // cut, or padded with zeros
	Entries     uint64
}

// ErrNotATable is the error for a file of some other kind.
var ErrNotATable = errors.New("not a Tabiya hash file")

// Network identifies the evaluation behind a table's scores. Only the checksum
// has to match, and the name is for messages.
type Network struct {
	Name     string
	Checksum uint32
}

// String returns the name and the checksum.
func (n Network) String() string { return fmt.Sprintf("%s (%08x)", n.Name, n.Checksum) }

// all yields the key and the data of every entry.
func (t *Table) all() iter.Seq2[uint64, word] {
	return func(yield func(uint64, word) bool) {
		defer runtime.KeepAlive(t)
		buckets := t.allBuckets()
		for i := range buckets {
			for j := range buckets[i] {
				if tag, data := buckets[i][j].load(); t.isLive(tag) && data != 0 && !yield(tag.key(i, len(buckets)), data) {
					return
				}
			}
		}
	}
}

// Len counts the entries.
func (t *Table) Len() (entries int) {
	for range t.all() {
		entries++
	}
	return entries
}

// Save writes the entries, for [Table.Load].
func (t *Table) Save(w io.Writer, network Network) error {
	sum := crc32.NewIEEE()
	out := bufio.NewWriterSize(io.MultiWriter(w, sum), 1<<16) // Flush reports its errors
	h := header{Version: formatVersion, Network: network.Checksum, Entries: uint64(t.Len())}
	copy(h.NetworkName[:], network.Name)
	_, _ = out.WriteString(magic)
	_ = binary.Write(out, binary.LittleEndian, h)
	var entry [entrySize]byte
	for key, data := range t.all() {
		binary.LittleEndian.PutUint64(entry[:], key)
		binary.LittleEndian.PutUint64(entry[8:], uint64(data.inGeneration(0)))
		_, _ = out.Write(entry[:])
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return binary.Write(w, binary.LittleEndian, sum.Sum32())
}

// Load replaces the entries with saved ones, which then count as the next search's
// own. The table may have any size: where there is no room, the shallowest are
// dropped. A file that is damaged or from another network changes nothing.
func (t *Table) Load(file *io.SectionReader, network Network) (loaded, dropped int, err error) {
	entries, err := checkFile(file, network)
	if err != nil {
		return 0, 0, err
	}
	t.Clear()
	in := bufio.NewReaderSize(entries, 1<<16)
	var entry [entrySize]byte
	for range entries.Size() / entrySize {
		if _, err := io.ReadFull(in, entry[:]); err != nil {
			t.Clear()
			return 0, 0, err
		}
		t.restore(binary.LittleEndian.Uint64(entry[:]), word(binary.LittleEndian.Uint64(entry[8:])))
	}
	loaded = t.Len()
	return loaded, int(entries.Size()/entrySize) - loaded, nil
}

// restore stores an entry for the next search, unless only deeper ones could make way.
func (t *Table) restore(key uint64, data word) {
	next := t.generation + 1
	data = data.inGeneration(next)
	s, _, _ := t.bucket(key).slotFor(t.tag(key), next)
	if tag, old := s.load(); !t.isLive(tag) || data.depth() >= old.depth() {
		s.store(t.tag(key), data)
	}
}

// CheckMagic returns ErrNotATable unless a file begins as a saved table does.
func CheckMagic(file io.Reader) error {
	start, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if err == nil && string(start) != magic {
		return ErrNotATable
	}
	return err
}

// checkFile reads a whole file, and returns the part that holds its entries.
func checkFile(file *io.SectionReader, network Network) (*io.SectionReader, error) {
	sum := crc32.NewIEEE()
	in := io.TeeReader(file, sum)
	if err := CheckMagic(in); err != nil {
		return nil, err
	}
	var h header
	start := int64(len(magic) + binary.Size(h))
	size := file.Size() - start - crc32.Size
	if size < 0 {
		return nil, errors.New("truncated in its header")
	}
	switch err := binary.Read(in, binary.LittleEndian, &h); {
	case err != nil:
		return nil, err
	case h.Version != formatVersion:
		return nil, fmt.Errorf("format version %d, but this build reads version %d", h.Version, formatVersion)
	case uint64(size/entrySize) < h.Entries:
		return nil, fmt.Errorf("truncated: %d positions of %d", size/entrySize, h.Entries)
	case uint64(size) > h.Entries*entrySize:
		return nil, fmt.Errorf("longer than the %d positions that its header describes", h.Entries)
	}
	var stored uint32
	if _, err := io.CopyN(io.Discard, in, size); err != nil {
		return nil, err
	}
	switch err := binary.Read(file, binary.LittleEndian, &stored); {
	case err != nil:
		return nil, err
	case stored != sum.Sum32():
		return nil, errors.New("damaged: the checksum does not match")
	case h.Network != network.Checksum:
		theirs := Network{string(bytes.TrimRight(h.NetworkName[:], "\x00")), h.Network}
		return nil, fmt.Errorf("its scores are from %v, but %v is in use", theirs, network)
	}
	return io.NewSectionReader(file, start, size), nil
}
