// The patterns that package unsafe documents keep their objects through a collection and a move of the stack.
package main

import (
	. "programs/stress"
	"programs/watched"
	"reflect"
	"unsafe"
)

//go:noinline
func letters() []byte {
	b := make([]byte, *New(32))
	for i := range b {
		b[i] = byte('a' + i)
	}
	return b
}

func sum[T string | []byte](s T) (total int) {
	for i := range len(s) {
		total += int(s[i])
	}
	return total
}

func storedData() int {
	s := watched.StringOf(letters())
	Disturb()
	b := watched.BytesOf(s)
	Disturb()
	return sum(b)
}

func advancedData() int {
	b := letters()
	header := (*reflect.SliceHeader)(unsafe.Pointer(&b))
	header.Data += 8
	header.Len, header.Cap = 8, 8
	Disturb()
	return sum(b)
}

func dataReadTwice() int {
	b := letters()
	header := (*reflect.SliceHeader)(unsafe.Pointer(&b))
	first := *(*byte)(unsafe.Pointer(header.Data))
	Disturb()
	return int(first) + int(*(*byte)(unsafe.Add(unsafe.Pointer(header.Data), 1)))
}

func dataInFrame() int {
	array := [4]byte{1, 2, 3, 4}
	b := array[:*New(3)]
	header := (*reflect.SliceHeader)(unsafe.Pointer(&b))
	before := *(*byte)(unsafe.Pointer(header.Data))
	Disturb()
	array[0] = 50
	return int(before) + int(*(*byte)(unsafe.Pointer(header.Data)))
}

func pointerAsWord() int {
	p := New(9)
	word := (*uintptr)(unsafe.Pointer(&p))
	nonNil := *word != 0
	Disturb()
	if nonNil && *word == uintptr(unsafe.Pointer(p)) {
		return *p
	}
	return -1
}

func arithmetic() int {
	p := unsafe.Pointer(&letters()[0])
	q := (*byte)(unsafe.Pointer((uintptr(p) + uintptr(*New(20))) &^ 3))
	Disturb()
	return int(*q)
}

func throughReflect() int {
	p := (*int)(unsafe.Pointer(reflect.ValueOf(New(4)).Pointer()))
	q := (*int)(unsafe.Pointer(reflect.ValueOf(New(5)).Elem().UnsafeAddr()))
	Disturb()
	return *p + *q
}

func main() {
	Run("stored data", storedData)
	Run("advanced data", advancedData)
	Run("data read twice", dataReadTwice)
	Run("data in frame", dataInFrame)
	Run("pointer as word", pointerAsWord)
	Run("arithmetic", arithmetic)
	Run("through reflect", throughReflect)
}
