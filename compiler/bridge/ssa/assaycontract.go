// The part of ../assay/contract.go that only package ssa can see: Go's registers and its passes.

package ssa

import (
	"fmt"
	"slices"
	"strings"
)

// The bridge changes or calls these.
var assayUsedPasses = []string{"early deadcode", "generic cse", "prove", "opt", "middle opt", "expand calls", "check bce", "memcombine"}

// The core does the work of these. Any other that Go requires after the export would be left out unseen.
var assayReplacedPasses = []string{"expand calls", "decompose builtin", "softfloat", "late opt", "generic deadcode",
	"writebarrier", "cpufeatures", "lower", "late lower", "tighten tuple selectors", "lowered deadcode", "checkLower",
	"tighten", "critical", "layout", "schedule", "flagalloc", "regalloc"}

// AssayBreaches describes each difference from what the core relies on.
func AssayBreaches() (breaches []string) {
	for _, name := range assayUsedPasses {
		if assayPassNumber(name) < 0 {
			return []string{fmt.Sprintf("there is no pass %q", name)}
		}
	}
	for _, p := range passes[assayPassNumber("expand calls"):] {
		if p.required && !slices.Contains(assayReplacedPasses, p.name) {
			breaches = append(breaches, fmt.Sprintf("the new pass %q is required, and would not run", p.name))
		}
	}
	if minZeroPage != 4096 {
		breaches = append(breaches, fmt.Sprintf("the page that catches nil pointers has %d bytes, not 4096", minZeroPage))
	}

	// As in ../../target/Amd64.cpp and Arm64.cpp, where no barrier keeps a float register.
	expect := func(what string, all []Register, numbers []int8, expected string) {
		var names []string
		for _, number := range numbers {
			names = append(names, all[number].name)
		}
		if actual := strings.Join(names, " "); actual != expected {
			breaches = append(breaches, fmt.Sprintf("%s: registers %q, not %q", what, actual, expected))
		}
	}
	amd64, arm64 := registersAMD64[:], registersARM64[:]
	expect("amd64's integer arguments", amd64, paramIntRegAMD64, "AX BX CX DI SI R8 R9 R10 R11")
	expect("amd64's float arguments", amd64, paramFloatRegAMD64, "X0 X1 X2 X3 X4 X5 X6 X7 X8 X9 X10 X11 X12 X13 X14")
	expect("amd64's closure context", amd64, assayOutput(OpAMD64LoweredGetClosurePtr), "DX")
	expect("amd64's barrier buffer", amd64, assayOutput(OpAMD64LoweredWB), "R11")
	expect("what amd64's barrier changes", amd64, assayClobbers(OpAMD64LoweredWB, fpRegMaskAMD64), "")
	expect("arm64's integer arguments", arm64, paramIntRegARM64, "R0 R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R14 R15")
	expect("arm64's float arguments", arm64, paramFloatRegARM64, "F0 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15")
	expect("arm64's closure context", arm64, assayOutput(OpARM64LoweredGetClosurePtr), "R26")
	expect("arm64's barrier buffer", arm64, assayOutput(OpARM64LoweredWB), "R25")
	expect("what arm64's barrier changes", arm64, assayClobbers(OpARM64LoweredWB, fpRegMaskARM64), "R16 R17 R30")
	return breaches
}

func assayOutput(op Op) []int8 { return assayNumbersIn(opcodeTable[op].reg.outputs[0].regs) }

func assayClobbers(op Op, ignored regMask) []int8 {
	return assayNumbersIn(opcodeTable[op].reg.clobbers &^ ignored)
}

func assayNumbersIn(mask regMask) (numbers []int8) {
	for number := range int8(64) {
		if mask>>number&1 != 0 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
