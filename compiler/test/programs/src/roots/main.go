// Keeps pointers in every kind of place across calls that collect and move the stack.
package main

import . "programs/stress"

type pair struct {
	flag  bool
	left  *int
	count int
	right *int
}

type wide struct {
	items [5]*int
	name  string
}

type large struct{ items [200]*int }

//go:noinline
func inRegisters(a, b *int, s []int, text string, x float64) int {
	Disturb()
	return *a + *b + s[1] + len(text) + int(text[0]) + int(x)
}

//go:noinline
func moreThanRegisters() int {
	a, b, c, d, e, f, g, h := New(1), New(2), New(3), New(4), New(5), New(6), New(7), New(8)
	i, j, k, l, m, n, o, p := New(9), New(10), New(11), New(12), New(13), New(14), New(15), New(16)
	sum := 0
	for round := range 3 {
		Disturb()
		sum += *a + *b + *c + *d + *e + *f + *g + *h + *i + *j + *k + *l + *m + *n + *o + *p
		a, p = p, New(round)
	}
	return sum
}

func makeWide(n int) wide { return wide{[5]*int{New(n), New(n + 1), nil, New(n + 2), New(n + 3)}, "w"} }

//go:noinline
func stackArgument(w wide, extra *int) int {
	Disturb()
	w.items[2] = extra
	captured := func() int { Disturb(); return *w.items[2] + *w.items[4] }
	return call(captured) + *w.items[0]
}

//go:noinline
func call(f func() int) int { return f() }

//go:noinline
func stackResult(n int) (before *int, w wide, after *int) {
	w = makeWide(n)
	before = New(n)
	Disturb()
	w.items[2] = New(7)
	after = New(2 * n)
	Disturb()
	return
}

//go:noinline
func resultAcrossCalls() int {
	before, first, after := stackResult(10)
	_, second, _ := stackResult(20)
	Disturb()
	return *before + *after + *first.items[2] + *first.items[3] + *second.items[4] + stackArgument(first, after)
}

var escaped *wide

//go:noinline
func escapingResult() (w wide) {
	w = makeWide(1)
	escaped = &w
	escaped.items[0] = New(50)
	Disturb()
	w.name = "changed"
	return
}

//go:noinline
func fill(p *pair, n int) { p.left, p.right = New(n), New(n+1); Disturb() }

//go:noinline
func stackObjects(choose bool) int {
	var a, b pair
	chain := struct{ to *pair }{&a}
	if choose {
		chain.to = &b
	}
	fill(&a, 1)
	fill(&b, 3)
	outer := &chain
	Disturb()
	fill(outer.to, 5)
	return *a.left + *b.right + *outer.to.left
}

//go:noinline
func partlyStored(p *pair) int {
	q := *p
	q.count = 9
	p.left, p.right = nil, nil
	Disturb()
	return *q.left + *q.right + q.count
}

//go:noinline
func largeObject(n int) int {
	sum := 0
	for round := range 2 {
		var l large
		for i := 0; i < n; i += 37 {
			l.items[i] = New(i + round)
		}
		copied := l
		Disturb()
		for _, p := range copied.items {
			if p != nil {
				sum += *p
			}
		}
	}
	return sum
}

//go:noinline
func walk(pairs []pair) int {
	sum := 0
	for _, p := range pairs {
		Disturb()
		sum += *p.left
	}
	for rest := pairs; len(rest) > 0; rest = rest[1:] {
		Disturb()
		sum += *rest[0].right
	}
	return sum
}

//go:noinline
func walkInFrame() int {
	sum := 0
	for i, p := range []pair{{left: New(1)}, {left: New(2)}, {left: New(3)}, {left: New(4)}, 40: {left: New(5)}} {
		if p.left != nil {
			Disturb()
			sum += *p.left * *New(i + p.count)
		}
	}
	return sum
}

//go:noinline
func frameAddressInLoop(n int) int {
	var counts [16]int
	for i := range n {
		counts[i*5%16] += i
		Disturb()
		bump(&counts[i%16])
	}
	return counts[0] + counts[5] + counts[10]
}

//go:noinline
func bump(p *int) { *p++ }

//go:noinline
func chosenAfterCall(a, b *int, first bool) int {
	total := 0
	for range 2 {
		Disturb()
		p := b
		if first {
			p = a
		}
		total += *p
	}
	return total
}

// Each of these reaches one variable both directly and through a computed address.

//go:noinline
func loadBeforeStore(i, n int, store bool) int {
	var x [8]int
	bump(&x[1])
	before := x[i&7]
	if store {
		x[2] = n
	}
	if n < 5 {
		bump(&x[0])
		return 1
	}
	return before * n
}

//go:noinline
func storeAfterStore(i, n int) int {
	var x [8]int
	p := pass(&x[3])
	x[2] = n
	x[i&7] = 9
	x[3] = n
	return x[2]*100 + *p
}

//go:noinline
func pass(p *int) *int { return p }

type inner struct{ p *int }

// The wrapper that promotes swap to outer ends in a tail call, with a stack input and a stack result.
type outer struct {
	pad int
	*inner
}

//go:noinline
func (i *inner) swap(w wide) wide {
	Disturb()
	w.items[2] = i.p
	return w
}

//go:noinline
func throughTailCall(s interface{ swap(wide) wide }) int {
	w := s.swap(makeWide(1))
	Disturb()
	return *w.items[2]*10 + *w.items[4]
}

func main() {
	Run("tail call", func() int { return throughTailCall(&outer{inner: &inner{New(7)}}) })
	Run("aliases", func() int { return loadBeforeStore(2, 25, true)*1000 + storeAfterStore(2, 3) })
	Run("registers", func() int { return inRegisters(New(1), New(2), []int{*New(3), 4}, string(rune(*New(65))), 8.5) })
	Run("spills", moreThanRegisters)
	Run("stack argument", func() int { return stackArgument(makeWide(3), New(4)) })
	Run("stack result", resultAcrossCalls)
	Run("escaping result", func() int {
		w := escapingResult()
		escaped.items[0], escaped.name = nil, ""
		Disturb()
		return *w.items[0] + len(w.name)
	})
	Run("stack objects", func() int { return stackObjects(true)*100 + stackObjects(false) })
	Run("partly stored", func() int { return partlyStored(&pair{true, New(1), 2, New(3)}) })
	Run("large object", func() int { return largeObject(200) })
	Run("walk", func() int { return walk([]pair{{left: New(1), right: New(2)}, {left: New(3), right: New(4)}}) })
	Run("walk in the frame", walkInFrame)
	Run("frame address", func() int { return frameAddressInLoop(4) })
	Run("choice", func() int { return chosenAfterCall(New(1), New(2), false) })
}
