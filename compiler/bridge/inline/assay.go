// The bridge's foothold in package inline.

package inline

import "cmd/compile/internal/ir"

// AssayInlinable returns what Go would record of a function of this cost, or nil if it cannot be inlined at any.
func AssayInlinable(fn *ir.Func, cost int32) *ir.Inline {
	visitor := hairyVisitor{curFunc: fn, budget: cost, maxBudget: cost}
	if InlineImpossible(fn) != "" || visitor.tooHairy(fn) {
		return nil
	}
	return &ir.Inline{Cost: cost, Dcl: pruneUnusedAutos(fn.Dcl, &visitor), HaveDcl: true, CanDelayResults: canDelayResults(fn)}
}
