// A fault is a panic at one exact place: the deferred function sees each store before it and none after it, and the
// traceback names its line. That holds for nil, and for unmapped memory under debug.SetPanicOnFault.
package main

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"unsafe"
)

type point struct{ x, y int }

type tally struct {
	done  int
	stage int8
}

var (
	// Its first page can be used, and its second faults.
	mapped []byte
	seen   tally
	sink   int
	out    = make([]byte, 1<<17)
)

func try(name string, body func()) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		failed, line := recover() != nil, 0
		var pcs [32]uintptr
		frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs[:])])
		for frame, more := frames.Next(); more && line == 0; frame, more = frames.Next() {
			if frame.Function[:5] == "main." {
				line = frame.Line
			}
		}
		println(name, failed, "line", line, "done", seen.done, "stage", seen.stage, "written", count(out), count(mapped[:len(mapped)/2]))
	}()
	seen = tally{}
	clear(out)
	clear(mapped[:len(mapped)/2])
	body()
}

func count(bytes []byte) (n int) {
	for _, b := range bytes {
		if b != 0 {
			n++
		}
	}
	return n
}

//go:noinline
func narrowVariable[T int8 | int32 | int](p *point) {
	var stage T
	defer func() { seen.stage = int8(stage) }()
	stage = 1
	p.x++
	stage = 2
}

//go:noinline
func secondFieldFirst(p *point) (int, int) {
	y := p.y
	x := p.x
	return x, y
}

//go:noinline
func countInVariable(data []byte) (sum int) {
	done := 0
	defer func() { seen.done = done }()
	total := 0
	for _, b := range data {
		total += int(b)
		done++
	}
	return total
}

//go:noinline
func countInGlobal(data []byte) (total int) {
	for _, b := range data {
		seen.done++
		total += int(b)
	}
	return total
}

//go:noinline
func keepLast(data []byte) (last byte) {
	for _, b := range data {
		seen.done++
		last = b
	}
	return last
}

//go:noinline
func transform(to, from []byte) {
	from = from[:len(to)]
	for i := range to {
		to[i] = from[i] ^ 1
	}
}

//go:noinline
func fill(to []byte) {
	for i := range to {
		to[i] = 7
	}
}

//go:noinline
func storesAround(p *int) int {
	seen.stage = 1
	x := *p
	seen.stage = 2
	return x
}

//go:noinline
func invariantAfterStore(p *point, n int) (sum int) {
	for i := range n {
		seen.done = i + 1
		sum += p.y * i
	}
	return sum
}

//go:noinline
func invariantOnItsLine(p *int, numbers []int) (sum int) {
	for _, n := range numbers {
		factor := *p
		sum += n * factor
	}
	return sum
}

//go:noinline
func copyBetweenStores(p *[12]int) int {
	seen.stage = 1
	whole := *p
	seen.stage = 2
	return whole[sink&7]
}

//go:noinline
func eitherArm(p *int, first bool) {
	if first {
		seen.stage = 1
		*p = 5
	} else {
		seen.stage = 2
		*p = 6
	}
}

//go:noinline
func invariantAfterLoad(numbers []int, p *int) (mixed int) {
	for _, n := range numbers {
		mixed += n
		mixed ^= *p
	}
	return mixed
}

//go:noinline
func loadBeforeBoundsCheck(s []int, i, j int) int {
	first := s[i]
	second := s[j]
	return first*second + first
}

//go:noinline
func partlyUsedCopy(p *[4]int) int {
	whole := *p
	seen.stage = 1
	return whole[0]
}

//go:noinline
func foldedAway(data []byte) (all byte) {
	for _, b := range data {
		all &= b
	}
	seen.stage = 1
	return all
}

//go:noinline
func updateWithoutChange(p *int32) {
	atomic.AddInt32(p, 0)
	seen.stage = 1
}

//go:noinline
func loadedAndNotChosen(p *int, chosen bool) int {
	x := *p
	seen.stage = 1
	if chosen {
		return x
	}
	return 0
}

func main() {
	page := syscall.Getpagesize()
	mapped, _ = syscall.Mmap(-1, 0, 2*page, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err := syscall.Mprotect(mapped[page:], syscall.PROT_NONE); err != nil {
		panic(err)
	}
	beyond := unsafe.Pointer(&mapped[page])
	try("int8", func() { narrowVariable[int8](nil) })
	try("int32", func() { narrowVariable[int32](nil) })
	try("int", func() { narrowVariable[int]((*point)(beyond)) })
	try("second field first", func() { sink, _ = secondFieldFirst(nil) })
	try("count in variable", func() { sink = countInVariable(mapped) })
	try("count in global", func() { sink = countInGlobal(mapped) })
	try("keep last", func() { sink = int(keepLast(mapped)) })
	// An odd start puts the fault in the middle of a vector.
	try("transform", func() { transform(out[:len(mapped)-3], mapped[3:]) })
	try("fill", func() { fill(mapped[5:]) })
	try("stores around", func() { sink = storesAround((*int)(beyond)) })
	try("invariant after store", func() { sink = invariantAfterStore((*point)(beyond), 100) })
	try("invariant on its line", func() { sink = invariantOnItsLine((*int)(beyond), make([]int, 3)) })
	try("copy between stores", func() { sink = copyBetweenStores((*[12]int)(beyond)) })
	try("invariant after load", func() { sink = invariantAfterLoad(unsafe.Slice((*int)(beyond), 4), nil) })
	try("load before bounds check", func() { sink = loadBeforeBoundsCheck(unsafe.Slice((*int)(beyond), 4), 0, 9) })
	try("partly used copy", func() { sink = partlyUsedCopy((*[4]int)(unsafe.Add(beyond, -16))) })
	try("folded away", func() { sink = int(foldedAway(mapped)) })
	try("update of nil", func() { updateWithoutChange(nil) })
	try("update beyond", func() { updateWithoutChange((*int32)(beyond)) })
	try("loaded and not chosen", func() { sink = loadedAndNotChosen(nil, false) })
	try("first arm", func() { eitherArm((*int)(beyond), true) })
	try("second arm", func() { eitherArm((*int)(beyond), false) })
}
