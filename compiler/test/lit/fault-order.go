// Accesses that may fault run in their order and keep their lines. A vector loop runs only while a fault is fatal.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=CHECKS < %t/p/p.TwoPointers/code.s
// RUN: FileCheck %s --check-prefix=VECTOR < %t/p/p.Invert/code.s
// RUN: FileCheck %s --check-prefix=SCALAR < %t/p/p.Hash/code.s
package p

type Point struct{ x, y int }

// CHECKS: 8(%rbx)
// CHECKS: (%rax)
func TwoPointers(p, q *Point) int {
	y := q.y
	x := p.x
	return x - y
}

// VECTOR: movq %r14, [[G:%r[a-z0-9]+]]
// VECTOR: cmpb $0, 181([[G]])
// VECTOR-DAG: pxor
// VECTOR-DAG: notb
func Invert(s []byte) {
	for i := range s {
		s[i] = ^s[i]
	}
}

// SCALAR-NOT: 181(
// SCALAR: imul
// SCALAR-NOT: {{imul|181\(}}
func Hash(s []byte) (h uint64) {
	for _, b := range s {
		h = h*1099511628211 ^ uint64(b)
	}
	return h
}
