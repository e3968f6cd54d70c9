// Package interleaved stands in the place of Go's package of that name, which the build links in as stockinterleaved.
package interleaved

import (
	"cmd/compile/internal/assay"
	stock "cmd/compile/internal/assay/stockinterleaved"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/pgoir"
)

// DevirtualizeAndInlinePackage lets Go decide first.
func DevirtualizeAndInlinePackage(pkg *ir.Package, profile *pgoir.Profile) {
	found := assay.FindInlinables(pkg.Funcs)
	stock.DevirtualizeAndInlinePackage(pkg, profile)
	found.Inline(pkg.Funcs)
}

// DevirtualizeAndInlineFunc is Go's own.
func DevirtualizeAndInlineFunc(fn *ir.Func, profile *pgoir.Profile) {
	stock.DevirtualizeAndInlineFunc(fn, profile)
}
