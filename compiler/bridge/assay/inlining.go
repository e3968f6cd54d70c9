// A second round of inlining, for the runtime's allocator and collector. Go's own inliner does the work, so tracebacks
// and profiles know each inlined frame, and LLVM gets one function as ever. Other packages get no such round: escape
// analysis would see through the calls, and programs would allocate and grow their stacks otherwise than under stock Go.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/inline"
	"cmd/compile/internal/ir"
	"math"
	"slices"
)

// Nearly every allocation, or every pointer that the collector follows, goes through these. None has a write barrier.
var hotInRuntime = []string{
	"deductAssistCredit", "mallocgcSmallNoscan", "mallocgcSmallScanNoHeader", "mallocgcTiny", "(*mspan).writeHeapBitsSmall",
	"nextslicecap", "roundupsize",
	"extractHeapBitsSmall", "tryDeferToSpanScan", "typePointers.next",
}

// Go inlines no function of this cost, whatever a profile says.
const tooCostly = math.MaxInt32 / 2

// HotFunctions holds what Go's inliner would record of each, if it had no budget.
type HotFunctions map[*ir.Func]*ir.Inline

// FindHotFunctions must see the functions before anything is inlined into them.
func FindHotFunctions(all []*ir.Func) HotFunctions {
	if base.Ctxt.Pkgpath != "runtime" || base.Flag.LowerL == 0 || base.Flag.N != 0 || base.Flag.Cfg.Instrumenting {
		return nil
	}
	hot := HotFunctions{}
	for _, fn := range all {
		if slices.Contains(hotInRuntime, ir.FuncName(fn)) && !namedNative(fn) {
			if record := inline.AssayInlinable(fn, tooCostly); record != nil {
				hot[fn] = record
			}
		}
	}
	return hot
}

// Inline runs after Go's own round. It leaves out callers whose directives speak of their frames, such as nosplit.
func (hot HotFunctions) Inline(all []*ir.Func) {
	if len(hot) == 0 {
		return
	}
	const harmless = ir.Noinline | ir.Nowritebarrier | ir.Nowritebarrierrec
	for _, fn := range all {
		if fn.Pragma&^harmless == 0 && !ir.IsBlank(fn.Nname) && wantsLLVM(fn) {
			ir.WithFunc(fn, func() { ir.EditChildren(fn, inliner{caller: fn, hot: hot}.edit) })
		}
	}
}

type inliner struct {
	caller *ir.Func
	hot    HotFunctions
	// A body comes as it was written, without what Go has since inlined into it.
	inNewBody bool
}

func (r inliner) edit(n ir.Node) ir.Node {
	if n.Op() == ir.OTAILCALL {
		return n
	}
	ir.EditChildren(n, r.edit)
	if n.Op() != ir.OCALLFUNC {
		return n
	}
	inlined := r.try(n.(*ir.CallExpr))
	if inlined == nil {
		return n
	}
	r.inNewBody = true
	for i, statement := range inlined.Body {
		inlined.Body[i] = r.edit(statement)
	}
	return inlined
}

func (r inliner) try(call *ir.CallExpr) *ir.InlinedCallExpr {
	name := ir.StaticCalleeName(call.Fun)
	if name == nil {
		return nil
	}
	callee := name.Func
	if record, isHot := r.hot[callee]; isHot {
		if callee.Inl == nil {
			callee.Inl = record
		}
		// The record stays, for DWARF.
		defer func(cost int32) { callee.Inl.Cost = cost }(callee.Inl.Cost)
		callee.Inl.Cost = 0
	} else if !r.inNewBody {
		return nil
	}
	return inline.TryInlineCall(r.caller, call, false, nil, false)
}
