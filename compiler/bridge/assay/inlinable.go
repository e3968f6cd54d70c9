// Which functions may be inlined beyond Go's budget: those that allocate nothing, add little to a frame, and bring no
// product to a new sum to fuse with. A program can then tell only by the arguments in a traceback.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/inline"
	"cmd/compile/internal/inline/inlheur"
	"cmd/compile/internal/ir"
	"slices"
	"strings"
)

// Go exports the body of each function that has a cost. With this added to its weight, Go itself never inlines it.
const beyondGo = 1 << 20

// Up to this cost, Go inlines a function by itself.
const goBudget = 80

const mostVariableBytes = 512

// Inlinables are what Go's inliner would record of each function, if it had no budget.
type Inlinables map[*ir.Func]*ir.Inline

func inlinesFurther() bool {
	return base.Flag.LowerL != 0 && base.Flag.N == 0 && !base.Flag.Cfg.Instrumenting && !inlheur.Enabled()
}

func hasFloats(fn *ir.Func) bool {
	return ir.Any(fn, func(n ir.Node) bool { return n.Type() != nil && (n.Type().IsFloat() || n.Type().IsComplex()) })
}

// takesPart holds for both caller and callee. Other directives than those allowed speak of a function's own frame and code.
func takesPart(fn *ir.Func, allowed ir.PragmaFlag) bool {
	return fn.Pragma&^allowed == 0 && !isCryptographic(homePackage(fn)) && !hasFloats(fn)
}

// mustBeCalled holds where something looks for the call. The linker keeps methods for reflect only if it finds one.
func mustBeCalled(fn *ir.Func) bool {
	readScope()
	name := fn.Linksym().Name
	return slices.Contains(settings.native, name) || homePackage(fn) == "reflect" && strings.Contains(name, ".Method")
}

// FindInlinables must see the functions before anything is inlined into them.
func FindInlinables(all []*ir.Func) Inlinables {
	found := Inlinables{}
	if !inlinesFurther() {
		return found
	}
	// Only so that no time goes into long functions: Go's costs are well above the sizes here.
	const budget = 2000
	for _, fn := range all {
		// An inlined closure would get another name.
		if fn.OClosure == nil && !ir.Any(fn, func(n ir.Node) bool { return n.Op() == ir.OCLOSURE }) {
			found[fn] = inline.AssayInlinable(fn, budget)
		}
	}
	return found
}

// allocates reports whether escape analysis has anything to decide in n, apart from what a panic takes.
func allocates(n ir.Node) bool {
	switch n.Op() {
	case ir.OPANIC:
		return false
	case ir.ONEW, ir.OPTRLIT, ir.OSLICELIT, ir.OMAPLIT, ir.OMAKESLICE, ir.OMAKEMAP, ir.OMETHVALUE, ir.OCLOSURE, ir.OCONVIFACE,
		ir.OADDSTR, ir.OBYTES2STR, ir.OSTR2BYTES, ir.ORUNES2STR, ir.OSTR2RUNES, ir.ORUNESTR:
		return true
	case ir.OCALLFUNC, ir.OCALLINTER:
		if call := n.(*ir.CallExpr); call.Fun.Type().IsVariadic() && !call.IsDDD {
			return true
		}
	case ir.OAPPEND:
		// A slice that stays in one frame starts with a buffer there, and with another capacity.
		if n.(*ir.CallExpr).Args[0].Op() != ir.ODOTPTR {
			return true
		}
	case ir.ONAME:
		return n.Name().Class != ir.PEXTERN && n.Name().Addrtaken()
	}
	return ir.DoChildren(n, allocates)
}

func variableBytes(fn *ir.Func) (bytes int64) {
	for _, variable := range fn.Dcl {
		bytes += variable.Type().Size()
	}
	return bytes
}

func behavesTheSameInlined(fn *ir.Func) bool {
	return variableBytes(fn) <= mostVariableBytes && takesPart(fn, 0) && !mustBeCalled(fn) && !ir.DoChildren(fn, allocates)
}

// offer returns the weights of those that may be inlined, each judged with all that Go has inlined into it. Importers
// find the weight in the cost, unless a profile made Go give one of its own. Nothing here depends on the scope, so that a
// function has the same code in each.
func (found Inlinables) offer() map[*ir.Func]int {
	weights := map[*ir.Func]int{}
	for fn, record := range found {
		if record == nil || fn.Inl != nil && fn.Inl.Cost <= goBudget {
			continue
		}
		weight := weightOf(fn)
		if weight > heaviestInLoop || !isHotInRuntime(fn) && !behavesTheSameInlined(fn) {
			continue
		}
		weights[fn] = weight
		if fn.Inl == nil {
			record.Cost = beyondGo + int32(weight)
			fn.Inl = record
		}
	}
	return weights
}
