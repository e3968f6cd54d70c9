// The optimiser never sees the collector's flag, and no preemption falls between its test and the stores.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=OPAQUE --implicit-check-not=@runtime.writeBarrier < %t/p/p.Link/optimized.ll
// RUN: FileCheck %s --check-prefix=EXPANDED < %t/p/p.Link/statepoints.ll
// RUN: FileCheck %s --check-prefix=TABLE < %t/p/p.Link/reply.txt
package p

type Node struct{ left, right *Node }

// OPAQUE-COUNT-2: call void @go.barrier.store
//
// Both stores share one test.
// EXPANDED: "// go.unsafe
// EXPANDED-NEXT: load volatile i32, ptr addrspace(1) @runtime.writeBarrier
// EXPANDED: @runtime.gcWriteBarrier4
// EXPANDED: store volatile ptr addrspace(1) %{{.*}}
// EXPANDED: "// go.safe
//
// The stack check, the stores, and then the cold block.
// TABLE: unsafe -2
// TABLE: unsafe -1
// TABLE: unsafe -2
// TABLE: unsafe -1
// TABLE: unsafe -2
func Link(n, left, right *Node) { n.left, n.right = left, right }

// The marker that holds the array lies inside the barrier, and does not end its stretch.
//
// RUN: FileCheck %s --check-prefix=HELD < %t/p/p.Put/reply.txt
// RUN: stages arm64 %s %t.arm64
// RUN: FileCheck %s --check-prefix=HELD < %t.arm64/p/p.Put/reply.txt
// HELD-COUNT-3: unsafe -2
// HELD-NOT: unsafe
func Put(nodes *[64]*Node, i uint, n *Node) { nodes[i%64] = n }
