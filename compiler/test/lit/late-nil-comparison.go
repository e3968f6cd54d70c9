// Selection may test a frame address for nil after a call. The address may be stale by then, and the answer is the same.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s < %t/p/p.Count/code.s
package p

func parse(string) ([16]byte, bool)
func report()

func bytesOf(s string) []byte {
	if address, ok := parse(s); ok {
		return address[:]
	}
	return nil
}

// CHECK: bl p.parse
// CHECK: cbz x
func Count(names []string) {
	defer report()
	for _, name := range names {
		if bytesOf(name) == nil {
			report()
		}
	}
}
