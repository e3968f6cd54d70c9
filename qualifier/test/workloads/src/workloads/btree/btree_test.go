// A tree that compares through an interface.
package btree

import (
	"math/rand"
	"testing"
	. "workloads/inputs"

	"github.com/google/btree"
)

func BenchmarkInsertAndDelete(b *testing.B) {
	const count = 80000
	order := rand.New(rand.NewSource(1)).Perm(count)
	for b.Loop() {
		tree := btree.New(32)
		for _, n := range order {
			tree.ReplaceOrInsert(btree.Int(n))
		}
		for _, n := range order {
			if n%2 == 1 {
				tree.Delete(btree.Int(n))
			}
		}
		next := btree.Int(0)
		tree.Ascend(func(item btree.Item) bool {
			Want(b, item.(btree.Int), next)
			next += 2
			return true
		})
		Want(b, next, count)
	}
}
