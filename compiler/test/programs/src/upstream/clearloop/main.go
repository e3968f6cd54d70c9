// A loop that stores zeros works out where to store in each round anew.
package main

type grid [3][3]int

type node struct{ next *[2]node }

//go:noinline
func rowFromMemory(g *grid, row *int) {
	for i := range 3 {
		g[*row][i] = 0
	}
}

//go:noinline
func diagonal(g *grid) {
	for i := range 3 {
		g[i%3][i] = 0
	}
}

//go:noinline
func rowFromItself(g *grid) {
	for i := range g[0] {
		g[g[2][0]][i] = 0
	}
}

//go:noinline
func throughCleared(n *node) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	for i := range 2 {
		(*n.next)[i] = node{}
	}
	return false
}

//go:noinline
func keyInTarget() [2]int {
	cells := [2]int{5, 5}
	for cells[1] = range 2 {
		cells[cells[1]] = 0
	}
	return cells
}

//go:noinline
func empty(p *[0]int) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	for i := range p {
		p[i] = 0
	}
	return false
}

//go:noinline
func second() int { return 1 }

func main() {
	called := grid{{5, 5, 5}, {5, 5, 5}, {5, 5, 5}}
	for i := range 3 {
		called[second()][i] = 0
	}
	if called != (grid{{5, 5, 5}, {}, {5, 5, 5}}) {
		println("WRONG row from a call")
	}
	if keyInTarget() != [2]int{} {
		println("WRONG key in the target")
	}
	if empty(nil) {
		println("WRONG panic in an empty loop")
	}
	g := grid{{5, 5, 5}, {5, 5, 5}, {2, 5, 5}}
	if rowFromMemory(&g, &g[2][0]); g != (grid{{5, 0, 0}, {5, 5, 5}, {0, 5, 5}}) {
		println("WRONG row from memory")
	}
	g = grid{{5, 5, 5}, {5, 5, 5}, {5, 5, 5}}
	if diagonal(&g); g != (grid{{0, 5, 5}, {5, 0, 5}, {5, 5, 0}}) {
		println("WRONG diagonal")
	}
	g = grid{{5, 5, 5}, {5, 5, 5}, {2, 5, 5}}
	if rowFromItself(&g); g != (grid{{5, 0, 0}, {5, 5, 5}, {0, 5, 5}}) {
		println("WRONG row from itself")
	}
	var nodes [2]node
	nodes[0].next = &nodes
	if !throughCleared(&nodes[0]) {
		println("WRONG pointer that the loop clears")
	}
}
