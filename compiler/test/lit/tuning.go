// Shapes that the benchmarks of profile bench depend on.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=LEAF < %t/p/p.Index/code.s
// RUN: FileCheck %s --check-prefix=WORD < %t/p/p.Put/code.s
// RUN: FileCheck %s --check-prefix=FILL < %t/p/p.Fill/code.s
// RUN: FileCheck %s --check-prefix=ALIGN < %t/p/p.Fill/reply.txt
// RUN: FileCheck %s --check-prefix=STEP < %t/p/p.Sum/code.s
// RUN: FileCheck %s --check-prefix=STEP < %t/p/p.SumOfPart/code.s
// RUN: FileCheck %s --check-prefix=STORED < %t/p/p.Mix/code.s
// RUN: FileCheck %s --check-prefix=RARE < %t/p/p.Check/raw.ll
package p

// LEAF-NOT: %rbp
// LEAF: retq
// LEAF: pushq %rbp
// LEAF: callq runtime.panicBounds
func Index(s []int, i int) int { return s[i] }

// WORD: bswapl
// WORD-NOT: movb
func Put(b []byte, high, low uint16) {
	x := uint32(high)<<16 | uint32(low)
	_ = b[3]
	b[0], b[1], b[2], b[3] = byte(x>>24), byte(x>>16), byte(x>>8), byte(x)
}

// A guessed trip count would make LLVM test each lane apart.
//
// FILL-NOT: pcmp
// FILL: {{movdqu|movups}} %xmm{{[0-9]+}}, (
// FILL-NOT: pcmp
// ALIGN: align 64
func Fill(s []byte, c byte) {
	for i := range s {
		s[i] = c
	}
}

// STEP: addq $-4, [[LENGTH:%r[a-z0-9]+]]
// STEP: cmpq $3, [[LENGTH]]
// STEP-NOT: leaq
// STEP: jg
func Sum(p []byte) (low, high uint32) {
	for len(p) >= 4 {
		low += uint32(p[0])
		high += low * uint32(p[3])
		p = p[4:]
	}
	return low, high
}

func SumOfPart(p []byte) (low, high uint32) {
	for len(p) > 0 {
		var rest []byte
		if len(p) > 5000 {
			p, rest = p[:5000], p[5000:]
		}
		for len(p) >= 4 {
			low += uint32(p[0])
			high += low * uint32(p[3])
			p = p[4:]
		}
		p = rest
	}
	return low, high
}

// STORED: movq (%rax), [[HASH:%r[a-z0-9]+]]
// STORED: imulq $315, [[HASH]],
// STORED: incq 8(%rax)
func Mix(state *[2]uint64) {
	state[0] *= 315
	state[1]++
}

func report(error)

// RARE: !{!"branch_weights", i32 1, i32 4}
func Check(errs []error) {
	for _, err := range errs {
		if err != nil {
			report(err)
		}
	}
}
