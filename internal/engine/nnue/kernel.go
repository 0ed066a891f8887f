package nnue

import (
	"math"
	"unsafe"
)

// The portable kernels define what the vector ones must compute. They add four
// units at a time in a word (SWAR), and look activations up, as min and max branch in
// WebAssembly.

// screlu has the activation of every unit, by its 16 bits.
var screlu [1 << 16]uint16

func init() {
	for unit := range math.MaxInt16 + 1 {
		screlu[unit] = uint16(min(unit, QA) * min(unit, QA))
	}
}

// stepPortable writes src plus a change to dst, for both sides, and returns the
// weighted sum of the activations of dst.
func (n *Net) stepPortable(dst, src, output []int16, c *delta) int32 {
	var sum int64 // Go's arithmetic in WebAssembly is 64 bits wide anyway
	for side, perspective := range [...]Perspective{c.white, c.black} {
		half := side * n.width
		to := blocks(dst[half:][:n.width])
		from, weights := blocks(src[half:])[:len(to)], blocks(output[half:])[:len(to)]
		added := n.row(c.added, perspective)[:len(to)]
		removed := n.row(c.removed, perspective)[:len(to)]
		captured := n.row(c.captured, perspective)[:len(to)]
		for i := range to {
			t, f, a, r, c, w := &to[i], &from[i], &added[i], &removed[i], &captured[i], &weights[i]
			t[0] = addAndSubtract(f[0], a[0], r[0], c[0])
			t[1] = addAndSubtract(f[1], a[1], r[1], c[1])
			sum += dotSCReLU(units(&t[0]), units(&w[0])) + dotSCReLU(units(&t[1]), units(&w[1]))
		}
	}
	return int32(sum)
}

func (n *Net) applyPortable(dst, src []int16, added, removed []Feature, perspective Perspective) {
	copy(dst, src)
	to := blocks(dst)
	for i := range max(len(added), len(removed)) {
		plus, minus := n.row(featureAt(added, i), perspective)[:len(to)], n.row(featureAt(removed, i), perspective)[:len(to)]
		for j := range to {
			t, p, m := &to[j], &plus[j], &minus[j]
			t[0], t[1] = addAndSubtract(t[0], p[0], m[0], 0), addAndSubtract(t[1], p[1], m[1], 0)
		}
	}
}

// applyBytesPortable adds up eight weights at a time, the even and the odd ones apart,
// in lanes of 16 bits. It makes each positive first: a weight w counts as 128+w, or as
// 127-w if it is removed.
func applyBytesPortable(dst, src []int16, rows []int8, added, removed []Feature, perspective Perspective) {
	const (
		evens    = 0x00ff00ff00ff00ff
		signs    = 0x8080808080808080
		mostRows = 256 // that a lane can hold
	)
	copy(dst, src)
	words := len(dst) / 8
	for first := 0; first < len(added)+len(removed); first += mostRows {
		var (
			sums [MaxWidth / 8]block
			bias int16
		)
		for i := first; i < min(first+mostRows, len(added)+len(removed)); i++ {
			f, flip := Feature(0), word(signs)
			if bias += 128; i < len(added) {
				f = added[i]
			} else {
				f, flip, bias = removed[i-len(added)], ^flip, bias-1
			}
			row := unsafe.Slice((*word)(unsafe.Pointer(&rows[int(f^Feature(perspective))*len(dst)])), words)
			for j := range sums[:len(row)] {
				weights := row[j] ^ flip
				sums[j][0] += weights & evens
				sums[j][1] += weights >> 8 & evens
			}
		}
		for j := range sums[:words] {
			even, odd, to := units(&sums[j][0]), units(&sums[j][1]), (*[8]int16)(dst[8*j:])
			for k := range even {
				to[2*k] += even[k] - bias
				to[2*k+1] += odd[k] - bias
			}
		}
	}
}

func featureAt(features []Feature, i int) Feature {
	if i < len(features) {
		return features[i]
	}
	return noFeature
}

func (n *Net) row(f Feature, perspective Perspective) []block {
	return blocks(n.rows[int(f^Feature(perspective))*n.width:])
}

// word is four units, and block is as many words as one turn of a loop takes.
type (
	word  uint64
	block [2]word
)

func blocks(s []int16) []block {
	return unsafe.Slice((*block)(unsafe.Pointer(unsafe.SliceData(s))), len(s)/8)
}

func units(w *word) *[4]int16 { return (*[4]int16)(unsafe.Pointer(w)) }

// addAndSubtract returns a+b-c-d in each unit. The even and the odd units are
// summed apart, so that each has a gap above it for its carry. A 2 put in the
// gap pays for whatever it borrows.
func addAndSubtract(a, b, c, d word) word {
	const evens = 0x0000ffff0000ffff
	even := a&evens + b&evens - c&evens - d&evens
	odd := a + b - c - d - even
	return (even+2<<16)&evens | (odd+2<<32)&^evens
}

func dotSCReLU(u, weights *[4]int16) int64 {
	return int64(screlu[uint16(u[0])])*int64(weights[0]) + int64(screlu[uint16(u[1])])*int64(weights[1]) +
		int64(screlu[uint16(u[2])])*int64(weights[2]) + int64(screlu[uint16(u[3])])*int64(weights[3])
}
