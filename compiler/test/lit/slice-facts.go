// A length is never negative, and only a pointer that can be seen is kept inside its array.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=LENGTH < %t/p/p.Length/raw.ll
// RUN: FileCheck %s --check-prefix=NUMBER < %t/p/p.Number/raw.ll
// RUN: FileCheck %s --check-prefix=UNSEEN < %t/p/p.Sum/optimized.ll
// RUN: FileCheck %s --check-prefix=SEEN < %t/p/p.Tail/optimized.ll
package p

// LENGTH: define {{.*}} i64 range(i64 0, -9223372036854775808)
// LENGTH: load atomic i64, {{.*}} !range
func Length(a string, b *[]int) int { return len(a) + len(*b) }

// NUMBER-NOT: range
// NUMBER: ret
func Number(a int, b *int) int { return len(make([]int, a, *b)) }

// UNSEEN-NOT: select
// UNSEEN: load atomic volatile i8
// UNSEEN-NOT: select
func Sum(s []byte, step int) (sum byte) {
	for ; len(s) > step; s = s[step:] {
		sum += s[0]
	}
	return sum
}

// SEEN: select {{.*}} !prof
func Tail(s []byte, from int) []byte { return s[from:] }
