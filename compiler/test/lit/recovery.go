// A function with defers has one call of deferreturn, behind an edge that no value crosses.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s < %t/p/p.Guarded/optimized.ll
// RUN: FileCheck %s --check-prefix=ONCE < %t/p/p.Guarded/reply.txt
package p

func work(int) bool

// CHECK: callbr void asm sideeffect "", "!i"()
// CHECK: {{^}}recovery:
// CHECK-NEXT: call void @runtime.deferreturn()
// CHECK-NEXT: load volatile i64
// ONCE: R_CALL runtime.deferreturn
// ONCE-NOT: R_CALL runtime.deferreturn
func Guarded(n int) (result int) {
	for i := range n {
		defer work(i)
		if work(i) {
			return 1
		}
	}
	return 2
}
