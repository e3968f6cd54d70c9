// What a flag asks of Go's passes after the export is done, or is refused by the flag's name.
//
// DEFINE: %{compile} = go tool compile -p p -o %t.o
// RUN: %{compile} -d=ssa/check_bce %s | FileCheck %s --check-prefix=BOUNDS
// RUN: %{compile} -d=wb %s | FileCheck %s --check-prefix=BARRIER
// RUN: %{compile} -S %s | FileCheck %s --check-prefix=LISTING --implicit-check-not=UNDEF
// RUN: env GOARCH=arm64 %{compile} -S %s | FileCheck %s --check-prefix=ARM64 --implicit-check-not=UNDEF
// RUN: env GOEXPERIMENT=cgocheck2 %{compile} -S %s | FileCheck %s --check-prefix=CGO
// RUN: stages amd64 %s %t -N && FileCheck %s --check-prefix=UNOPTIMIZED < %t/p/p.Triangle/optimized.ll
//
// The listing changes nothing.
// RUN: %{compile} -S %s > /dev/null && mv %t.o %t.listed.o && %{compile} %s && cmp %t.o %t.listed.o
//
// RUN: for flag in -spectre=all -clobberdead -clobberdeadreg -live -json=0,file://%t.json; do \
// RUN:   not %{compile} $flag %s 2>&1 | grep -F "assay: ${flag%%%%=*} is not supported" || exit; done
// RUN: for flag in softfloat nil locationlists mergelocalstrace ssa/regalloc/debug ssa/lower/dump=Store ssa/insert_resched_checks/on; do \
// RUN:   not %{compile} -d=$flag %s 2>&1 | grep -F "assay: -d=$(cut -d/ -f1,2 <<<$flag) is not supported" || exit; done
// RUN: for name in preemptibleloops simd; do \
// RUN:   not env GOEXPERIMENT=$name %{compile} %s 2>&1 | grep -F "GOEXPERIMENT=$name is not supported" || exit; done
// RUN: cd %t && not env GOSSAFUNC=Store %{compile} %s 2>&1 | grep -F "GOSSAFUNC is not supported"
// RUN: env ASSAY_SCOPE=package %{compile} -clobberdead -d=ssa/regalloc/off=0 %s
package p

// BOUNDS: stock-flags.go:[[@LINE+4]]:{{[0-9]+}}: Found IsInBounds
// LISTING: stock-flags.go:[[@LINE+3]]) MOVQ 0(AX)(DI*8), {{[A-Z0-9]+}}
// LISTING: CALL runtime.panicBounds(SB)
// ARM64: CALL runtime.panicBounds(SB)
func Index(s []int, i int) int { return s[i] }

// BARRIER: stock-flags.go:[[@LINE+3]]:{{[0-9]+}}: write barrier
// LISTING: // runtime.writeBarrier
// CGO-DAG: CALL runtime.cgoCheckPtrWrite(SB)
func Store(p **int, q *int) { *p = q }

// CGO-DAG: CALL runtime.cgoCheckMemmove(SB)
func Copy(p, q *struct{ a, b, c, d, e *int }) { *p = *q }

func Inlined(s []int) int { return Index(s, 3) }

// UNOPTIMIZED: phi
func Triangle() (sum int) {
	for i := range 10 {
		sum += i
	}
	return sum
}
