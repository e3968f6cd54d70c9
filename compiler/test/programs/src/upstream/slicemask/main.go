// Slicing moves the pointer by the whole offset, however large. The memory is never touched.
package main

import (
	"syscall"
	"unsafe"
)

// The offset is a constant only by what prove has learnt.
//
//go:noinline
func tail(s []byte, from int) []byte {
	if from == 1<<32 && len(s) > 1<<32 {
		return s[from:]
	}
	return nil
}

func main() {
	huge, err := syscall.Mmap(-1, 0, 1<<33, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE|syscall.MAP_NORESERVE)
	if err != nil {
		panic(err)
	}
	if unsafe.SliceData(tail(huge, 1<<32)) != &huge[1<<32] {
		println("WRONG offset")
	}
}
