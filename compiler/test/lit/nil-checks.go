// A nil check keeps the stores around it, and then costs nothing when the next access would fault anyway.
//
// RUN: stages amd64 %s %t -dwarf=false
// RUN: FileCheck %s --check-prefix=ORDER < %t/p/p.Ordered/code.s
// RUN: FileCheck %s --check-prefix=FOLDED < %t/p/p.Near/code.s
// RUN: FileCheck %s --check-prefix=PROBED < %t/p/p.Far/code.s
// RUN: FileCheck %s --check-prefix=METHOD < %t/p/p.Method/code.s
package p

type T struct {
	near int
	_    [1 << 20]byte
	far  int
}

var G int

// ORDER: movq $1, p.G(%rip)
// ORDER: (%rax)
// ORDER: movq $2, p.G(%rip)
func Ordered(p *int) {
	G = 1
	_ = *p
	G = 2
}

// FOLDED-NOT: test
// FOLDED-NOT: movzbl
// FOLDED: movq (%rax), %rax
// FOLDED-NEXT: retq
func Near(t *T) int { return t.near }

// PROBED: movzbl (%rax)
// PROBED: movq 1048584(%rax), %r
func Far(t *T) int { return t.far }

// The method table is an integer to LLVM, and its load comes second.
//
// METHOD-NOT: test
// METHOD-NOT: movzbl
// METHOD: callq *
func Method(e *error) string { return (*e).Error() }
