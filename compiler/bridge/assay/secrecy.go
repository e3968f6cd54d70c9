// Cryptographic code counts on its compiler to add no branch. The core keeps to that in the functions that are named here.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ssa"
	"strings"
)

// isCryptographic takes an import path, or a symbol's name, which starts with one.
func isCryptographic(name string) bool {
	name = strings.TrimPrefix(name, "vendor/")
	for _, root := range []string{"crypto", "golang.org/x/crypto"} {
		if name == root || strings.HasPrefix(name, root+"/") {
			return true
		}
	}
	return false
}

// isSecret reports whether any of the function's code was written in such a package.
func isSecret(f *ssa.Func) bool {
	if isCryptographic(homePackage(f.Frontend().Func())) {
		return true
	}
	seen := map[int]bool{}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			call := base.Ctxt.PosTable.Pos(v.Pos).Base().InliningIndex()
			if v.Op == ssa.OpInlMark {
				call = int(v.AuxInt)
			}
			for ; call >= 0 && !seen[call]; call = base.Ctxt.InlTree.Parent(call) {
				seen[call] = true
				if isCryptographic(base.Ctxt.InlTree.InlinedFunction(call).Name) {
					return true
				}
			}
		}
	}
	return false
}
