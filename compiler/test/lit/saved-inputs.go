// A traceback prints an argument without "?" wherever the function has surely saved it, also after its last use.
// The table holds the first home's offset and then a pair of bytes for each set: none, and the second input alone.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s < %t/p/p.Later/reply.txt
package p

func first()
func use(int)
func last()

// CHECK: savedargs 3
// CHECK-COUNT-2: savedargs 3
// CHECK: savedargs 0000000200
func Later(unused, saved int) {
	first()
	use(saved)
	last()
}
