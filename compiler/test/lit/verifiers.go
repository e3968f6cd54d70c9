// LLVM's verifiers accept each step, also where arm64 needs a register to reach a slot.
//
// RUN: for arch in amd64 arm64; do env ASSAY_LLVM_ARGS=$'-verify-each\n-verify-machineinstrs' stages $arch %s %t || exit; done
// RUN: FileCheck %s < %t/p/p.Far/code.s
package p

//go:noescape
func use(*[9000]int, *[3]*int)

// CHECK: add [[BASE:x[0-9]+]], sp, #{{[0-9]+}}, lsl #12
// CHECK: str xzr, {{\[}}[[BASE]]
func Far(p *int) {
	var room [9000]int
	pointers := [3]*int{p, p}
	use(&room, &pointers)
}
