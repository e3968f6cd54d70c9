// A second round of inlining, with a larger budget than Go's. Go's own inliner does the work, so tracebacks and debuggers
// know each inlined frame, and LLVM gets one function as ever.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/inline"
	"cmd/compile/internal/ir"
	"cmd/internal/objabi"
)

type inliner struct {
	caller *ir.Func
	local  map[*ir.Func]int // the weights of this package's functions
	room   int
	loops  int
	// A body comes as it was written, without what Go has since inlined into it.
	inNewBody bool
}

// A function that a bisection leaves to the native compiler is all stock Go's.
func gainsByInlining(fn *ir.Func) bool {
	return !ir.IsBlank(fn.Nname) && !fn.IsPackageInit() && !fn.Wrapper() && wantsLLVM(fn) && !inline.IsBigFunc(fn)
}

// Inline runs after Go's own round.
func (found Inlinables) Inline(all []*ir.Func) {
	if !inlinesFurther() {
		return
	}
	weights := found.offer()
	for _, fn := range all {
		if gainsByInlining(fn) && takesPart(fn, ir.Noinline|ir.Nowritebarrier|ir.Nowritebarrierrec) {
			round := inliner{caller: fn, local: weights, room: mostGrowth}
			if fn.Pragma&ir.Nowritebarrier != 0 {
				round.room = 0 // which leaves only the runtime's hot functions, and they have no barrier
			}
			ir.WithFunc(fn, func() { ir.EditChildren(fn, round.edit) })
		}
	}
}

func (r *inliner) edit(n ir.Node) ir.Node {
	switch n.Op() {
	case ir.OFOR, ir.ORANGE:
		r.loops++
		defer func() { r.loops-- }()
	case ir.OTAILCALL, ir.OPANIC:
		return n
	}
	ir.EditChildren(n, r.edit)
	call, isCall := n.(*ir.CallExpr)
	if !isCall {
		return n
	}
	inlined := r.try(call)
	if inlined == nil {
		return n
	}
	outer := r.inNewBody
	r.inNewBody = true
	// The arguments, which stand in its first statements, have had their turn.
	for i, statement := range inlined.Body {
		inlined.Body[i] = r.edit(statement)
	}
	r.inNewBody = outer
	return inlined
}

func (r *inliner) try(call *ir.CallExpr) *ir.InlinedCallExpr {
	// A function that was passed as an argument stays a call, as under Go.
	if call.Op() != ir.OCALLFUNC || ir.StaticCalleeName(call.Fun) == nil {
		return nil
	}
	callee := inline.InlineCallTarget(r.caller, call, nil)
	if callee == nil || callee.Inl == nil || callee.OClosure != nil || callee == r.caller {
		return nil
	}
	weight, isLocal := r.local[callee]
	if !isLocal {
		weight = int(callee.Inl.Cost - beyondGo)
	}
	if weight < 0 {
		if !r.inNewBody {
			return nil
		}
		return inline.TryInlineCall(r.caller, call, false, nil, false)
	}
	limit := heaviestElsewhere
	if r.loops > 0 {
		limit = heaviestInLoop
	}
	// The runtime's code has its own rules on write barriers and preemption, so it stays in its package.
	touchesRuntime := base.Flag.CompilingRuntime || objabi.LookupPkgSpecial(homePackage(callee)).Runtime
	if weight > min(limit, r.room) || touchesRuntime && !isLocal {
		return nil
	}
	r.room -= weight
	defer func(cost int32) { callee.Inl.Cost = cost }(callee.Inl.Cost)
	callee.Inl.Cost = 0
	return inline.TryInlineCall(r.caller, call, false, nil, false)
}
