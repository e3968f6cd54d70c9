// On arm64 an update is one LSE instruction where Go's test finds them, and a loop otherwise.
//
// RUN: stages arm64 %s %t
// RUN: FileCheck %s --check-prefix=ADD < %t/p/p.Add/code.s
// RUN: FileCheck %s --check-prefix=SWAP < %t/p/p.CompareAndSwap/code.s
package p

import "sync/atomic"

// ADD: arm64HasATOMICS
// ADD-DAG: ldaddal x
// ADD-DAG: ldaxr x
func Add(n *uint64) uint64 { return atomic.AddUint64(n, 3) }

// SWAP: arm64HasATOMICS
// SWAP-DAG: casal w
// SWAP-DAG: ldaxr w
func CompareAndSwap(n *uint32, old uint32) bool { return atomic.CompareAndSwapUint32(n, old, 1) }
