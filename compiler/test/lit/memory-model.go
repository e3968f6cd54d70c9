// A word of shared memory is written whole, and read once.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=WHOLE < %t/p/p.Packed/code.s
// RUN: FileCheck %s --check-prefix=UPDATE < %t/p/p.SetBit/code.s
// RUN: FileCheck %s --check-prefix=ONCE < %t/p/p.Halves/code.s
// RUN: FileCheck %s --check-prefix=ONCE < %t/p/p.Punned/code.s
// RUN: FileCheck %s --check-prefix=COPY < %t/p/p.Snapshot/optimized.ll
// RUN: FileCheck %s --check-prefix=UNCUT < %t/p/p.CopyAfterStore/code.s
// RUN: FileCheck %s --check-prefix=PRIVATE < %t/p/p.Private/optimized.ll
package p

import (
	"math"
	"unsafe"
)

// WHOLE-NOT: (%rax)
// WHOLE: movq %r{{..}}, (%rax)
// WHOLE-NOT: (%rax)
func Packed(p *uint64, score float32, id uint32) {
	*p = uint64(math.Float32bits(score))<<32 | uint64(id)
}

// UPDATE: orq $256, (%rax)
func SetBit(p *uint64) { *p |= 256 }

// ONCE-NOT: (%rax)
// ONCE: movq (%rax)
// ONCE-NOT: (%rax)
func Halves(p *uint64) (float32, uint32) {
	word := *p
	return math.Float32frombits(uint32(word >> 32)), uint32(word)
}

func Punned(p *uint64) (uint32, uint32) {
	word := *p
	halves := (*[2]uint32)(unsafe.Pointer(&word))
	return halves[0], halves[1]
}

func take([20]int)

// The check and the call must see the same copy.
//
// COPY: call void @go.move(ptr addrspace(1) [[COPY:%[a-z]+]], {{.*}} %0
// COPY: call void @p.take({{.*}} [[COPY]])
func Snapshot(p *[20]int) {
	copied := *p
	if copied[3] < 10 {
		take(copied)
	}
}

type Flagged struct {
	flag  bool
	words [11]uint64
}

// UNCUT: movb $1
// UNCUT-NOT: {{(mov[blw]|movz).*[1-9]\(}}
func CopyAfterStore(from *Flagged, i int) uint64 {
	from.flag = true
	copied := *from
	return copied.words[i&7]
}

// PRIVATE-NOT: store
// PRIVATE: ret i64
func Private(x int) int {
	var table [8]int
	table[2] = x
	table[2]++
	return table[2]
}
