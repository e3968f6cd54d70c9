// Memory with pointers never meets llvm.memcpy, and no copy becomes a C call or a string instruction.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=POINTERS --implicit-check-not=@llvm.mem < %t/p/p.Pointers/raw.ll
// RUN: FileCheck %s --check-prefix=BYTES --implicit-check-not=rep < %t/p/p.Bytes/code.s
package p

type Mixed struct {
	flag bool
	p    [2]*int
}

// POINTERS: load ptr addrspace(1)
func Pointers(m *Mixed, i int) *int {
	local := *m
	return local.p[i]
}

// BYTES: callq runtime.memmove
// BYTES: callq runtime.memclrNoHeapPointers
func Bytes(to, from *[1000]byte) {
	*to = *from
	*from = [1000]byte{}
}
