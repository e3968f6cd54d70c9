// Go's debugging mode, which keeps a slot for the closure of a loop body, also compiles.
//
// RUN: go tool compile -p p -N -l -o %t.o %s
// RUN: assay-core inspect %t.o | FileCheck %s
// CHECK: "name":"p.Sum-range1","compiler":"llvm"
package p

func Sum(numbers func(func(int) bool)) (sum int) {
	for n := range numbers {
		sum += n
	}
	return sum
}
