// A pass that renumbers a stack result, or moves a carrier out of its call's area, stops the build.
//
// RUN: stages amd64 %s %t
// RUN: sed '/^define/s/"goretindex"="0"/"goretindex"="1"/' %t/p/p.F/raw.ll > %t/index.ll
// RUN: not assay-core compile --ir %t/index.ll %t/p/p.F/ssa.txt 2>&1 | FileCheck %s --check-prefix=INDEX
// INDEX: the carrier at offset 16 disagrees
// RUN: sed '/ call /s/"go-offset"="16"/"go-offset"="24"/' %t/p/p.F/raw.ll > %t/offset.ll
// RUN: not assay-core compile --ir %t/offset.ll %t/p/p.F/ssa.txt 2>&1 | FileCheck %s --check-prefix=OFFSET
// OFFSET: carrier 1 of a call disagrees
package p

func g([2]int) [2]int

func F(in [2]int) [2]int { return g(in) }
