// Functions that differ only in names are compiled once, and each still calls its own callee. An option may name one.
//
// DEFINE: %{compile} = env ASSAY_FUNCTION_CACHE=%t/cache go tool compile -p p -o
// DEFINE: %{entries} = find %t/cache -name '*.sqlite' -exec sqlite3 {} 'SELECT hex(key) FROM entries' ';'
// RUN: rm -rf %t && mkdir %t
// RUN: %{compile} %t/nameless.o %s
// RUN: %{entries} | count 1
// RUN: env ASSAY_SCOPE=stock go tool objdump %t/nameless.o | FileCheck %s
//
// RUN: rm -r %t/cache
// RUN: env ASSAY_LLVM_ARGS=-unroll-threshold=1 %{compile} %t/named.o %s
// RUN: %{entries} | count 2
// RUN: cmp %t/nameless.o %t/named.o
package p

func add(*int) int

func remove(*int) int

// CHECK: TEXT p.Grow
// CHECK: R_CALL:p.add
func Grow(size *int) int { return add(size) + 1 }

// CHECK: TEXT p.Shrink
// CHECK: R_CALL:p.remove
func Shrink(length *int) int { return remove(length) + 1 }
