// An interpreter that spends its time in hash tables and boxed numbers.
package starlark

import (
	"testing"
	. "workloads/inputs"

	"go.starlark.net/starlark"
)

const script = `
def main():
    counts = {}
    for i in range(60000):
        key = "k%d" % (i * 7919 % 1000)
        counts[key] = counts.get(key, 0) + 1
    squares = [i * i for i in range(40000) if i % 3 == 0]
    return "%d %d %d" % (len(counts), max(sorted(counts.values())), squares[-1])

answer = main()
`

func BenchmarkScript(b *testing.B) {
	for b.Loop() {
		globals := Must(starlark.ExecFile(&starlark.Thread{}, "script", script, nil))
		Want(b, globals["answer"].(starlark.String), "1000 60 1599920001")
	}
}
