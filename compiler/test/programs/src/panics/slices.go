// The places where the compiler leans on a fact about slices, or makes a frame only in order to panic.

package main

import (
	. "programs/stress"
	"unsafe"
)

// n becomes a length, and is none before its check.
//
//go:noinline
func lengthFrom(p *byte, n *int) int { return len(unsafe.Slice(p, *n)) }

//go:noinline
func leafWithoutFrame(s []int, i, by int) int { return s[i] / by << (by - 2) }

// The call of memmove returns, so the frame must be there all along.
//
//go:noinline
func copyThenIndex(to, from *[64]int, wide [3]int, s []int) int {
	*to = *from
	return s[wide[to[0]]]
}

type counter interface{ count(int) int }

type pair struct{ first, second int }

//go:noinline
func methodAfterLoad(c counter, p *pair) int {
	second := p.second
	return c.count(second)
}

//go:noinline
func secondReadFirst(a, b *pair) int {
	_ = *b
	return a.first + b.second
}

//go:noinline
func putWord(b []byte, x uint32) {
	b[0] = byte(x >> 24)
	b[1] = byte(x >> 16)
	b[2] = byte(x >> 8)
	b[3] = byte(x)
}

var tails [][]*int

// The last tail is empty. If it pointed past its array, the collector would find a free neighbour.
//
//go:noinline
func walkToTheEnd() (sum int) {
	s := id([]*int{New(1), New(2), New(3), New(4)})
	start := uintptr(unsafe.Pointer(&s[0]))
	for len(s) > 0 {
		sum += *s[0]
		s = s[id(1):]
		Disturb()
		tails = append(tails, s)
	}
	if uintptr(unsafe.Pointer(unsafe.SliceData(tails[3])))-start >= 32 {
		return -1
	}
	return sum
}

//go:noinline
func sumAcrossCalls(s []*int) (sum int) {
	for ; len(s) > 0; s = s[1:] {
		Disturb()
		sum += *s[0]
	}
	return sum
}

func trySlices() {
	try("negative length", func() { visible = lengthFrom(new(byte), New(-3)) })
	for i, by := range []int{0, 1, 2, 2} {
		try("leaf", func() { visible = leafWithoutFrame([]int{8, 9, 10}, i, by) })
	}
	try("after a copy", func() { visible = copyThenIndex(new([64]int), &[64]int{2}, [3]int{0, 0, 7}, nil) })
	try("method", func() { visible = methodAfterLoad(nil, &pair{}) })
	try("second read", func() { visible = secondReadFirst(&pair{}, nil) })
	short := make([]byte, 3)
	try("short word", func() { putWord(short, 0x01020304) })
	println(short[0], short[1], short[2])
	Run("kept tails", walkToTheEnd)
	Run("unseen tails", func() int { return sumAcrossCalls([]*int{New(5), New(6)}) })
}
