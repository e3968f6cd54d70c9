// Go's own checks still run on a function that LLVM compiles.
//
// RUN: not go tool compile -p runtime -+ -std -o %t.o %s 2>&1 | FileCheck %s
package runtime

var kept *int

//go:noinline
func keep(p *int) { kept = p }

// CHECK: write barrier prohibited by caller; keep
//
//go:nowritebarrierrec
func Forbidden(p *int) { keep(p) }
