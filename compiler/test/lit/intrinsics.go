// Go's intrinsics become LLVM's own forms, which the optimiser understands.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=SIGN < %t/p/p.Abs/raw.ll
// RUN: FileCheck %s --check-prefix=FABS < %t/p/p.Abs/optimized.ll
// RUN: FileCheck %s --check-prefix=WIDE < %t/p/p.Wide/optimized.ll
// RUN: stages arm64 %s %t
// RUN: FileCheck %s --check-prefix=FABS < %t/p/p.Abs/raw.ll
// RUN: FileCheck %s --check-prefix=WIDE < %t/p/p.Wide/optimized.ll
// RUN: FileCheck %s --check-prefix=REVERSE < %t/p/p.Reverse/raw.ll
package p

import (
	"math"
	"math/bits"
)

// SIGN: and i64 %{{.*}}, 9223372036854775807
// FABS: call double @llvm.fabs.f64
func Abs(x float64) float64 { return math.Abs(x) }

// WIDE: mul {{.*}}i128
func Wide(x, y uint64) (uint64, uint64) { return bits.Mul64(x, y) }

// REVERSE: call i64 @llvm.bitreverse.i64
func Reverse(x uint64) uint64 { return bits.Reverse64(x) }
