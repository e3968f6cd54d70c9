// The padding before a loop runs with the frame in place, even where it follows a return.
//
// RUN: env ASSAY_LLVM_ARGS=-enable-ext-tsp-block-placement=false stages amd64 %s %t
// RUN: FileCheck %s < %t/p/p.Next/code.s
package p

func other(int) []byte

// CHECK: {{retq[[:space:]]+.LBB[0-9_]+:[[:space:]]+#APP[[:space:]]+go.note[0-9.]+:[[:space:]]+#NO_APP[[:space:]]+.p2align}}
func Next(s []byte) []byte {
	if len(s) == 0 {
		return other(0)
	}
	next := make([]byte, len(s))
	for i, c := range s {
		next[i] = c + 1
	}
	return next
}
