// An inlined call with no instruction of its own gets an address after the code, and never the function's last.
//
// RUN: stages amd64 %s %t
// RUN: env ASSAY_SCOPE=stock go tool objdump -s p.Outer %t/p.o | FileCheck %s
package p

func stop()

func inner() { stop() }

// CHECK: inline-marks.go:[[#@LINE+3]] {{.*}} INT $0x3
// CHECK-NEXT: INT $0x3
func Outer() {
	inner()
}
