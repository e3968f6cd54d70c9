// On arm64 each page address is followed at once by its low part, also for a byte and for a constant.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s < %t/p/p.Scale/code.s
// RUN: FileCheck %s --check-prefix=RELOC < %t/p/p.Scale/reply.txt
package p

var Flag byte

// CHECK: adrp [[R:x[0-9]+]], [[FIRST:.*]]
// CHECK-NEXT: add [[R]], [[R]], :lo12:[[FIRST]]
// CHECK: adrp [[S:x[0-9]+]], [[SECOND:.*]]
// CHECK-NEXT: add [[S]], [[S]], :lo12:[[SECOND]]
// RELOC-DAG: 8 R_ADDRARM64 0 0
// RELOC-DAG: 8 R_ADDRARM64 self
func Scale() float64 { return float64(Flag) * 0.123456789123 }
