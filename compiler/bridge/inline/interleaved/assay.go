// Package interleaved stands in the place of Go's package of that name, which the build links in as stockinterleaved.
package interleaved

import (
	"cmd/compile/internal/assay"
	stock "cmd/compile/internal/assay/stockinterleaved"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/pgoir"
)

// DevirtualizeAndInlinePackage lets Go decide first. Escape analysis comes next.
func DevirtualizeAndInlinePackage(pkg *ir.Package, profile *pgoir.Profile) {
	hot := assay.FindHotFunctions(pkg.Funcs)
	stock.DevirtualizeAndInlinePackage(pkg, profile)
	hot.Inline(pkg.Funcs)
	for _, fn := range pkg.Funcs {
		assay.KeepSizesOfMake(fn)
	}
}

// DevirtualizeAndInlineFunc is Go's own.
func DevirtualizeAndInlineFunc(fn *ir.Func, profile *pgoir.Profile) {
	stock.DevirtualizeAndInlineFunc(fn, profile)
}
