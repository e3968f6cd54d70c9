// The parts of Go that the front end turns into runtime calls, wrappers and tables.
package main

import (
	"iter"
	"sync/atomic"
)

type shape interface{ area(scale [3]int) int }

type square struct{ side int }

func (s square) area(scale [3]int) int { return s.side * s.side * scale[2] }

type framed struct{ *square }

type nested struct {
	pad [2]string
	shape
}

func total[S shape](shapes ...S) (sum int) {
	for _, s := range shapes {
		sum += s.area([3]int{0, 0, 2})
	}
	return sum
}

//go:noinline
func classify(n int) string {
	switch n {
	case 0, 9:
		return "edge"
	case 1:
		return "one"
	case 2, 3, 5, 7:
		return "prime"
	case 4:
		fallthrough
	case 6, 8:
		return "even"
	}
	return "other"
}

func kind(x any) int {
	switch x := x.(type) {
	case nil:
		return 0
	case int:
		return x
	case shape:
		return total(x)
	case complex128:
		return int(imag(x))
	}
	return -1
}

func countdown(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; n > 0 && yield(n); n-- {
		}
	}
}

func deferredInRange() (log int) {
	for i := range countdown(5) {
		defer func() { log = log*10 + i }()
		if i == 3 {
			return 9
		}
	}
	return 0
}

func maps() int {
	type key struct {
		name string
		f    float64
	}
	counts := map[key]int{}
	for i := range 1000 {
		counts[key{classify(i % 12), float64(i % 50)}] += i
		delete(counts, key{"one", float64(i % 7)})
	}
	sum := 0
	for k, n := range counts {
		sum += n * len(k.name)
	}
	return sum
}

func channels() int {
	values, done := make(chan [4]string), make(chan struct{})
	var sent atomic.Int32
	go func() {
		defer close(done)
		for i := range 10 {
			sent.Add(1)
			values <- [4]string{3: classify(i)}
		}
	}()
	for length := 0; ; {
		select {
		case v := <-values:
			length += len(v[3])
		case <-done:
			return length*100 + int(sent.Swap(0))
		}
	}
}

//go:noinline
func grown(n int) []byte {
	var text []byte
	for i := range n {
		text = append(text, byte('a'+i%26))
	}
	return text
}

//go:noinline
func fibonacci(n int) int {
	a, b := new(0), new(1)
	for *a < n {
		*a += *b
		a, b = b, a
	}
	return *a
}

func main() {
	println(fibonacci(1000))
	method := shape(framed{&square{3}}).area
	println(total(square{1}, square{2}), total[shape](&square{2}, &nested{shape: square{4}}), method([3]int{2: 5}))
	println(kind(nil), kind(7), kind(square{2}), kind(2i), kind("x"))
	println(deferredInRange(), maps(), channels(), string(grown(5)), string(grown(40)))
}
