// C code reaches every argument and result from the address of the first, so a result is read again after the call.
//
// RUN: rm -rf %t && mkdir %t
// RUN: env ASSAY_KEEP=%t go tool compile -std -p p -o %t/p.o %s
// RUN: FileCheck %s < %t/p/p.F.abi0/optimized.ll
// CHECK: call void @p.call
// CHECK: load {{.*}}i64
// CHECK: add i64
package p

import "unsafe"

func call(uintptr)

//go:cgo_unsafe_args
func F(a int) (r int) {
	call(uintptr(unsafe.Pointer(&a)))
	return r + 1
}

// It reads the second where it lies. So both maps of arguments name that, and a moving stack mends it.
//
// RUN: FileCheck %s --check-prefix=LIVE < %t/p/p.Second.abi0/reply.txt
// LIVE: argmaps 02000000020000000202{{$}}
//
//go:cgo_unsafe_args
func Second(a int, b *int) { call(uintptr(unsafe.Pointer(&a))) }
