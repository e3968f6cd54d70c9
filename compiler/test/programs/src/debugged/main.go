// A program for a debugger to walk through, with variables of every kind of type, in registers, in the frame and on
// the heap. No two variables of a function share a name, and no line has two statements.
package main

import "unsafe"

type point struct {
	x, y int32
	tag  byte
}

type record struct {
	name   string
	counts [3]int
	next   *record
	weight float64
}

type shape interface{ area() int }

func (p point) area() int {
	product := int(p.x) * int(p.y)
	return product
}

var (
	sink    int
	escaped *int
	kept    any
)

//go:noinline
func use(number int) int {
	sink += number
	return number + 1
}

//go:noinline
func keep[T any](value T) T {
	use(1)
	kept = value
	return value
}

//go:noinline
func integers(a int8, b uint16, c int32, d uint64, flag bool, address uintptr) (total int64) {
	small := a - 3
	wide := int64(c) * 1000
	use(int(small))
	medium := b + 7
	if flag {
		wide += int64(d)
		use(int(medium))
	}
	total = wide + int64(small)
	use(int(address))
	small = a * 2
	total += int64(medium) + int64(small)
	return total
}

//go:noinline
func floats(single float32, double float64, pair complex128, half complex64) float64 {
	scaled := single * 2.5
	turned := pair * 1i
	use(int(scaled))
	double += real(turned)
	limit := 0.25
	use(int(double))
	return double + float64(scaled) + imag(turned) + float64(real(half)) + limit
}

//go:noinline
func references(text string, numbers []int, table map[string]int, pipe chan int, action func(int) int) int {
	tail := text[2:]
	rest := numbers[1:]
	first := &numbers[0]
	raw := unsafe.Pointer(first)
	found := table[tail]
	pipe <- found
	rest = append(rest, action(found))
	*first += <-pipe
	tail = keep(tail) + "!"
	use(len(keep(rest)))
	return len(tail) + *(*int)(raw) + len(keep(text))
}

//go:noinline
func interfaces(figure shape, anything any, problem error) int {
	size := figure.area()
	corner, isPoint := anything.(point)
	use(size)
	if isPoint {
		corner.x += int32(size)
		use(int(corner.y))
	}
	anything = keep(figure)
	keep(anything)
	keep(problem)
	return corner.area()
}

//go:noinline
func aggregates(origin point, entry record, grid [4]int16, one [1]string, nothing struct{}) record {
	moved := origin
	moved.x++
	use(moved.area())
	local := entry
	local.counts[sink&1] = int(grid[sink&3])
	use(local.counts[0])
	local.name = one[0]
	grid[1] = 9
	use(int(grid[sink&1]))
	keep(nothing)
	return local
}

//go:noinline
func loops(values []int32, bound int) (sum int) {
	product := 1
	for index := 0; index < bound; index++ {
		square := index * index
		sum += use(square)
		product *= index + 1
	}
	for position, element := range values {
		doubled := element * 2
		values[position] = doubled + 1
	}
	previous, current := 0, 1
	for current < bound*3 {
		next := previous + current
		previous = current
		current = next
	}
	for step := range 3 {
		product += step * bound
	}
	use(previous)
	return sum + product + current
}

//go:noinline
func scan(data []byte) (words int) {
	inside := false
	hash := uint32(7)
	for _, letter := range data {
		hash = hash*31 + uint32(letter)
		switch {
		case letter == ' ':
			inside = false
		case !inside:
			inside = true
			words++
		}
	}
	use(int(hash))
	return words
}

//go:noinline
func heap(seed int, shared int) int {
	counter := seed * 2
	escaped = &shared
	add := func(amount int) int {
		counter += amount
		use(seed)
		return counter + seed
	}
	shared++
	keep(add)(3)
	onStack := seed + 5
	bump(&onStack)
	use(onStack)
	return counter + shared + onStack
}

//go:noinline
func bump(target *int) {
	*target += 10
}

//go:noinline
func deferred(divisor int) (quotient int, failed bool) {
	defer func() {
		failed = recover() != nil
	}()
	quotient = -1
	use(quotient)
	quotient = 100 / divisor
	use(quotient)
	return quotient, false
}

//go:noinline
func many(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16 int, last string) int {
	low := p0 + p1*p2 - p3 + p4*p5 - p6 + p7
	use(low)
	p16 += p8 * p9
	high := p10 + p11*p12 - p13 + p14*p15
	use(high)
	return low + high + p16 + len(keep(last))
}

// The stack moves under the pointer.
//
//go:noinline
func descend(depth int, mark *int) int {
	var padding [400]int
	padding[depth] = depth
	if depth > 0 {
		padding[0] = descend(depth-1, mark)
	}
	*mark += padding[depth]
	return padding[0] + depth
}

//go:noinline
func overwritten(given int) int {
	given = -7
	use(given)
	return given
}

// LLVM removes the copy that held the product.
//
//go:noinline
func copied(x, y int16) int {
	product := x * y
	x = product - 1000
	use(int(x))
	return int(product + y)
}

// On amd64 the square takes the sum's register.
//
//go:noinline
func squared(a, b uint8) int {
	sum := b + a
	b = b - sum
	square := sum * sum
	use(int(a))
	more := sum + 100
	b = a - b
	use(int(square))
	return int(a + b + sum + square + more)
}

func main() {
	use(overwritten(3) + copied(10, 3) + squared(10, 3))
	integers(5, 600, -70000, 1<<40, true, 99)
	integers(-5, 65535, 3, 4, false, 7)
	floats(1.5, -2.25, 3+4i, 5+6i)
	references("hello", keep([]int{10, 20, 30}), map[string]int{"llo": 4}, make(chan int, 1), use)
	interfaces(point{2, 3, 'a'}, point{4, 5, 'b'}, nil)
	aggregates(point{6, 7, 'c'}, record{"seven", [3]int{1, 2, 3}, nil, 0.5}, [4]int16{5, 6, 7, 8}, [1]string{"only"}, struct{}{})
	loops([]int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 4)
	scan([]byte("to be  or"))
	heap(8, 40)
	deferred(5)
	deferred(0)
	many(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, "end")
	descend(4, new(int))
	println(sink)
}
