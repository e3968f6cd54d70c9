// Package walk stands in the place of Go's package of that name, which the build links in as stockwalk. What it leaves
// of a function is what becomes SSA.
package walk

import (
	"cmd/compile/internal/assay"
	stock "cmd/compile/internal/assay/stockwalk"
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
)

// Walk runs Go's own.
func Walk(fn *ir.Func) {
	stock.Walk(fn)
	if base.Errors() == 0 {
		assay.AddProbes(fn)
	}
}
