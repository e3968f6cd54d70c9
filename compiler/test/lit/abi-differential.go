// Every stage agrees with stock Go on where arguments are, how large their area is, and which words hold pointers.
// No number is written here: each is read from stock Go's listing or object, which comes first in the checked text.
// BIAS is what stock Go's listing adds to an offset, and a function with no frame finds its arguments 8 above SP.
//
// DEFINE: %{arch} =
// DEFINE: %{bias} =
// DEFINE: %{compare} = stages %{arch} %s %t && cd %t && \
// DEFINE:   env GOARCH=%{arch} ASSAY_SCOPE=stock go tool compile -S -p p -o stock.o %s > stock.s && \
// DEFINE:   cat stock.s p/p.Homes/raw.ll p/p.Homes/optimized.ll p/p.Homes/statepoints.ll p/p.Homes/code.s \
// DEFINE:     <(assay-core inspect --function p.Homes p.o) | FileCheck %s -D#BIAS=%{bias} --check-prefixes=HOMES,%{arch} && \
// DEFINE:   cat <(assay-core inspect --function p.Roots stock.o) p/p.Roots/statepoints.ll p/p.Roots/machine.mir \
// DEFINE:     <(assay-core inspect --function p.Roots p.o) | FileCheck %s --check-prefix=ROOTS && cd ..
//
// REDEFINE: %{arch} = amd64
// REDEFINE: %{bias} = 8
// RUN: %{compare}
// REDEFINE: %{arch} = arm64
// REDEFINE: %{bias} = 0
// RUN: %{compare}
package p

type Padded struct {
	first *int
	flag  bool
	rest  [2]*int
}

// HOMES: TEXT p.Homes(SB), {{.*}}, $0-[[#AREA:]]
// HOMES: p.out+[[#OUT:]](
// HOMES: p.in+[[#IN:]](
// HOMES: p.more+[[#MORE:]](
//
// HOMES-COUNT-2: define {{.*}}@p.Homes(i8 {{[^,]*}}, double {{.*}}"go-offset"="[[#IN-BIAS]]" "go-size"="[[#MORE-IN]]" {{.*}}"go-offset"="[[#MORE-BIAS]]" "go-size"="[[#OUT-MORE]]" {{.*}}"go-offset"="[[#OUT-BIAS]]" "go-size"="16" "goret" "goretindex"="1"
// HOMES: define {{.*}}void @p.Homes()
// HOMES: alloca [[[#MORE-IN]] x i8]
//
// amd64-DAG: movq [[#IN]](%rsp), %
// amd64-DAG: movq [[#MORE]](%rsp), %
// amd64-DAG: movq %{{.*}}, [[#OUT]](%rsp)
// arm64-DAG: ldr x{{.*}}, [sp, #[[#IN+8]]]
// arm64-DAG: ldr x{{.*}}, [sp, #[[#MORE+8]]]
// arm64-DAG: stp {{.*}}, [sp, #[[#OUT+8]]]
//
// HOMES: "compiler":"llvm"{{.*}}"arguments":[[#AREA]],
func Homes(_ [3]byte, n int8, in Padded, _ struct{}, x float64, more [2]*int) (count int, out [2]*int) {
	out[0], out[1] = in.first, more[0]
	return int(n), out
}

func other()

// ROOTS: "compiler":"native"{{.*}}"frame":[[#FRAME:]],{{.*}}"arguments":[[#AREA:]],"locals":[[#LOCALS:]],
// ROOTS-SAME: "argument_maps":{{\[\[}}[[#FIRST:]],[[#SECOND:]],[[#THIRD:]],[[#SPILL:]]]
//
// ROOTS: !{!"[[HOME:[a-z.0-9]+]]+0 [[HOME]]+[[#SECOND-FIRST]] [[HOME]]+[[#THIRD-FIRST]] input.spill+0"}
// ROOTS: (store (s64) into %ir.input.spill
// ROOTS: STATEPOINT {{.*}}@p.other
// ROOTS: load (s64) from %ir.input.spill
//
// ROOTS: "compiler":"llvm"{{.*}}"frame":[[#FRAME]],{{.*}}{"addend":0,"offset":[[#]],"size":4,"target":"p.other"
// ROOTS-SAME: "arguments":[[#AREA]],"locals":[[#LOCALS]],
// ROOTS-SAME: "pcsp":[{"end":[[#OPEN:]],"start":0,"value":0},{"end":[[#CLOSE:]],
// ROOTS-SAME: "start":[[#OPEN]],"value":[[#FRAME]]},{"end":[[#]],"start":[[#CLOSE]],"value":0}]
// ROOTS-SAME: "argument_maps":{{\[\[}}[[#FIRST]],[[#SECOND]],[[#THIRD]],[[#SPILL]]]],
func Roots(_ [3]byte, p *int, in Padded) int {
	other()
	return *p + *in.first + *in.rest[0] + *in.rest[1]
}
