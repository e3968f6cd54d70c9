// A word that holds no pointer is read as one only where the program does so. Read early, it would be a root at a call.
//
// RUN: stages amd64 %s %t
// RUN: for name in Number Field Either; do FileCheck %s < %t/p/p.$name/optimized.ll || exit; done
package p

import "unsafe"

func work()
func use(unsafe.Pointer)

// CHECK-NOT: load ptr
// CHECK: load volatile ptr
// CHECK-NOT: load ptr
func Number(word int, isPointer bool, other unsafe.Pointer) {
	if isPointer && *(*unsafe.Pointer)(unsafe.Pointer(&word)) == other {
		return
	}
	work()
	if isPointer {
		use(*(*unsafe.Pointer)(unsafe.Pointer(&word)))
	}
}

type Mixed struct {
	word    int
	pointer *int
}

func Field(m Mixed, isPointer bool, other unsafe.Pointer) bool {
	return isPointer && *(*unsafe.Pointer)(unsafe.Pointer(&m)) == other
}

func Either(word int, pointer unsafe.Pointer, isWord bool) unsafe.Pointer {
	place := &pointer
	if isWord {
		place = (*unsafe.Pointer)(unsafe.Pointer(&word))
	}
	return *place
}
