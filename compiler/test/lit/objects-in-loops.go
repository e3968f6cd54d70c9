// A frame object that a loop walks across calls stays in their maps, although no pointer to it does.
//
// RUN: stages amd64 %s %t
// RUN: FileCheck %s < %t/p/p.Walk/statepoints.ll
package p

type Case struct {
	before, after  []byte
	from, to, want int32
}

func fresh() []byte
func check([]byte, []byte, int32, int32) int32
func report(int)

// CHECK: @p.check{{.*}} !go.live ![[LIVE:[0-9]+]]
// CHECK: ![[LIVE]] = !{!".autotmp_{{[0-9]+}}"}
func Walk() {
	for i, c := range []Case{{before: fresh()}, {after: fresh()}, 16: {before: fresh(), want: 1}} {
		if check(c.before, c.after, c.from, c.to) != c.want {
			report(i)
		}
	}
}
