// The object that Go's linker hands to the system's has a relocation for each half of an arm64 address: that of a
// variable, and that of a constant, which lies behind its function.
//
// RUN: external-object linux arm64 %s %t
// RUN: llvm-readobj --relocations %t/go.o | FileCheck %s --check-prefix=ELF
// RUN: external-object darwin arm64 %s %t
// RUN: llvm-readobj --relocations %t/go.o | FileCheck %s --check-prefix=MACHO
package main

var flag byte

// ELF: 0x[[#%X,AT:]] R_AARCH64_ADR_PREL_PG_HI21 main.flag 0x0
// ELF-NEXT: 0x[[#AT+4]] R_AARCH64_ADD_ABS_LO12_NC main.flag 0x0
// ELF-NEXT: 0x[[#%X,AT:]] R_AARCH64_ADR_PREL_PG_HI21 main.scale [[CONSTANT:0x[0-9A-F]+]]
// ELF-NEXT: 0x[[#AT+4]] R_AARCH64_ADD_ABS_LO12_NC main.scale [[CONSTANT]]
//
// MACHO: 0x[[#%X,AT:]] 0 2 1 ARM64_RELOC_PAGEOFF12 0 _main.flag
// MACHO-NEXT: 0x[[#AT-4]] 1 2 1 ARM64_RELOC_PAGE21 0 _main.flag
// MACHO-NEXT: 0x[[#%X,AT:]] 0 2 0 ARM64_RELOC_ADDEND
// MACHO-NEXT: 0x[[#AT]] 0 2 1 ARM64_RELOC_PAGEOFF12 0 _main.scale
// MACHO-NEXT: 0x[[#AT-4]] 0 2 0 ARM64_RELOC_ADDEND
// MACHO-NEXT: 0x[[#AT-4]] 1 2 1 ARM64_RELOC_PAGE21 0 _main.scale
//
//go:noinline
func scale() float64 { return float64(flag) * 0.123456789123 }

func main() { flag = byte(scale()) }
