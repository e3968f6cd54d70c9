// What is too large for Go is inlined in a loop, unless a program could tell.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=LOOP --implicit-check-not=p.plain < %t/p/p.Loop/ssa.txt
// RUN: FileCheck %s --check-prefix=CALLED < %t/p/p.Once/ssa.txt
// RUN: FileCheck %s --check-prefix=CALLED < %t/p/p.Unsplit/ssa.txt
// RUN: FileCheck %s --check-prefix=CALLED < %t/p/p.Scale/ssa.txt
// RUN: stages amd64 %s %t -env=ASSAY_NATIVE=p.plain
// RUN: FileCheck %s --check-prefix=CALLED < %t/p/p.Loop/ssa.txt
// RUN: stages amd64 %s %t -l
// RUN: FileCheck %s --check-prefix=CALLED < %t/p/p.Loop/ssa.txt
package p

func use(int) int

func plain(n int) int { return use(n) + use(n+1) }

//go:noinline
func marked(n int) int { return use(n) + use(n+1) }

//go:nosplit
func unsplit(n int) int { return use(n) + use(n+1) }

func allocating(n int) *int { return new(use(n) + use(n+1)) }

func wide(n int) int {
	var table [1000]int
	table[use(n)] = 1
	return table[use(n+1)]
}

func product(x float64) float64 { return x * float64(use(1)+use(2)) }

func recovering(n int) bool { return use(n)+use(n+1) > 0 && recover() != nil }

// LOOP-DAG: p.marked
// LOOP-DAG: p.unsplit
// LOOP-DAG: p.allocating
// LOOP-DAG: p.wide
// LOOP-DAG: p.recovering
func Loop(count int) (sum int) {
	for n := range count {
		if recovering(n) {
			sum += plain(n) + marked(n) + unsplit(n) + *allocating(n) + wide(n)
		}
	}
	return sum
}

// CALLED: p.plain
//
//go:nosplit
func Unsplit(count int) {
	for n := range count {
		plain(n)
	}
}

func Once() int { return plain(1) }

func Scale(count int) (sum float64) {
	for n := range count {
		sum += product(float64(plain(n)))
	}
	return sum
}
