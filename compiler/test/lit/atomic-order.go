// An atomic load cannot pass an earlier atomic store. qemu-user does not keep this order, so no run there can show it.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s --check-prefix=ARM64 < %t/p/p.Meet/code.s
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=AMD64 < %t/p/p.Meet/code.s
package p

import "sync/atomic"

// ARM64: stlr w
// ARM64: ldar w
// AMD64: xchg
// AMD64: mov{{.*}}rbx
func Meet(mine, theirs *uint32) uint32 {
	atomic.StoreUint32(mine, 1)
	return atomic.LoadUint32(theirs)
}
