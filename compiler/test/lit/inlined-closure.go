// A closure that is inlined everywhere has a symbol but no code, and is nobody's function. Compiled, it counts.
//
// RUN: go tool compile -p p -o %t.o %s
// RUN: assay-core inspect %t.o | FileCheck %s
// CHECK: "name":"p.Scale.func1","compiler":"data","package":"","in_scope":false,"frame":0,"size":0
// CHECK: "functions":{"assembly":0,"llvm":1,"native":0,"native_in_scope":0}
//
// RUN: env ASSAY_SCOPE=stock go tool compile -p p -l -o %t.stock.o %s
// RUN: assay-core inspect %t.stock.o | FileCheck %s --check-prefix=STOCK
// STOCK: "functions":{"assembly":0,"llvm":0,"native":2,"native_in_scope":2}
package p

func Scale(x int) int {
	times := func(y int) int { return x * y }
	return times(2) + times(x)
}
