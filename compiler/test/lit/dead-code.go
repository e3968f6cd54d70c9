// What Go's later passes would remove does not stop the build.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s --check-prefix=SPIN < %t/p/p.Spin/raw.ll
// RUN: FileCheck %s --check-prefix=DISCARD < %t/p/p.Discard/raw.ll
package p

func work()

// SPIN: define {{.*}} @p.Spin
// SPIN-NOT: deferreturn
func Spin() {
	for true {
	}
	defer work()
}

// DISCARD: define {{.*}} @p.Discard
// DISCARD-NOT: alloca
func Discard() {
	_ = []int32{1 << 29: 7}
}
