// The bridge's foothold in package inline.

package inline

import "cmd/compile/internal/ir"

// AssayInlinable returns what Go would record of a function without closures if it had this budget, or nil.
func AssayInlinable(fn *ir.Func, budget int32) *ir.Inline {
	visitor := hairyVisitor{curFunc: fn, budget: budget, maxBudget: budget, extraCallCost: 1}
	if InlineImpossible(fn) != "" || visitor.tooHairy(fn) {
		return nil
	}
	return &ir.Inline{Dcl: pruneUnusedAutos(fn.Dcl, &visitor), HaveDcl: true, CanDelayResults: canDelayResults(fn)}
}
