// amd64 turns a float that is too large into the smallest integer, unless Go is asked to saturate.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=PLAIN < %t/p/p.Huge/optimized.ll
// RUN: stages amd64 %s %t -d=converthash=qy
// RUN: FileCheck %s --check-prefix=SATURATED < %t/p/p.Huge/optimized.ll
package p

// PLAIN: %[[CONVERTED:.*]] = {{.*}} @llvm.x86.sse2.cvttsd2si64
// PLAIN-NEXT: ret i64 %[[CONVERTED]]
// SATURATED: @llvm.x86.sse2.cvttsd2si64
// SATURATED: %[[FLIPPED:.*]] = xor i64
// SATURATED-NEXT: ret i64 %[[FLIPPED]]
func Huge(x float64) int64 { return int64(x) }
