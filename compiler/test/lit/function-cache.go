// A function is found again when it only moved, never at another level, and a damaged entry is a miss.
//
// DEFINE: %{compile} = env ASSAY_FUNCTION_CACHE=%t/cache go tool compile -p p -o
// DEFINE: %{entries} = find %t/cache -type f
// RUN: rm -rf %t && mkdir %t
// RUN: %{compile} %t/first.o %s
// RUN: (echo; cat %s) > %t/moved.go
// RUN: %{compile} %t/moved.o %t/moved.go
// RUN: %{entries} | count 1
// RUN: %{entries} -exec sed -i 's/^code ../code cc/' {} +
// RUN: %{compile} %t/again.o %s
// RUN: cmp %t/first.o %t/again.o
//
// Two compilers at once mend an entry that is too long, to exactly what it was.
// RUN: %{entries} -exec cp {} %t/whole ';' -exec sed -i '$a more' {} +
// RUN: %{compile} %t/one.o %s & %{compile} %t/two.o %s; wait $!
// RUN: cmp %t/first.o %t/one.o && cmp %t/first.o %t/two.o
// RUN: cmp %t/whole $(%{entries})
// RUN: env ASSAY_OPT=O0 %{compile} %t/other.o %s
// RUN: %{entries} | count 2
package p

//go:noinline
func Twice(n int) int { return 2 * n }
