// Each round of b.Loop does its body's work, though its inputs are constants or never change.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=CONSTANT < %t/p/p.Constant/optimized.ll
// RUN: FileCheck %s --check-prefix=INVARIANT < %t/p/p.Invariant/optimized.ll
// RUN: FileCheck %s --check-prefix=SERIES < %t/p/p.Series/optimized.ll
// RUN: FileCheck %s --check-prefix=TABLE < %t/p/p.Table/optimized.ll
package p

import "testing"

func mix(x uint64) uint64 {
	for range 20 {
		x = x*0x9E3779B97F4A7C15 ^ x>>7
	}
	return x
}

// CONSTANT: call i64 asm sideeffect "", "=r,0"(i64 12345)
// CONSTANT: mul i64
func Constant(b *testing.B) {
	for b.Loop() {
		mix(12345)
	}
}

func ratio(x, y float64) float64 { return x / y }

// INVARIANT: loopSlowPath
// INVARIANT: fdiv double
// INVARIANT: call double asm sideeffect "", "=x,0"(double %1)
func Invariant(b *testing.B, x, y float64) {
	for b.Loop() {
		ratio(x, y)
	}
}

func product(table *[3]int) int { return table[0] * table[1] * table[2] }

// TABLE: mul i64
func Table(b *testing.B) {
	table := [3]int{3, 5, 7}
	for b.Loop() {
		product(&table)
	}
}

func squares(n int) (sum int) {
	for i := range n {
		sum += i * i
	}
	return sum
}

// SERIES: mul {{.*}}i64 [[I:%[0-9]+]], [[I]],
func Series(b *testing.B) {
	for b.Loop() {
		squares(1000)
	}
}
