// What inlining a function costs, against what it is likely to gain.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"slices"
)

// With these, the real programs of profile workloads get 8% more code. Twice as much growth gained only 1% more speed.
const (
	heaviestInLoop    = 200
	heaviestElsewhere = 40
	mostGrowth        = 400 // of one caller
	factorForCalling  = 4
)

// Nearly every allocation, or every pointer that the collector follows, goes through these. They weigh nothing, and
// none has a write barrier.
var hotInRuntime = []string{
	"deductAssistCredit", "mallocgcSmallNoscan", "mallocgcSmallScanNoHeader", "mallocgcTiny", "(*mspan).writeHeapBitsSmall",
	"nextslicecap", "roundupsize",
	"extractHeapBitsSmall", "tryDeferToSpanScan", "typePointers.next",
}

func isHotInRuntime(fn *ir.Func) bool {
	return base.Ctxt.Pkgpath == "runtime" && slices.Contains(hotInRuntime, ir.FuncName(fn))
}

// sizeOf estimates a function's instructions.
func sizeOf(fn *ir.Func) (size int) {
	ir.VisitList(fn.Body, func(n ir.Node) {
		switch n.Op() {
		case ir.OCALLFUNC, ir.OCALLINTER, ir.OAPPEND:
			size += 5
		case ir.ONAME, ir.OLITERAL, ir.OTYPE, ir.OCONVNOP, ir.ODCL, ir.OAS2, ir.OBLOCK, ir.OLABEL, ir.OGOTO, ir.OINLCALL, ir.OINLMARK:
		default:
			size++
		}
	})
	return size
}

// alwaysCalls reports whether fn calls before any branch could lead around the call, or out of the function.
func alwaysCalls(fn *ir.Func) bool {
	var calls func(ir.Node) bool
	calls = func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.IfStmt:
			return slices.ContainsFunc(n.Init(), calls) || calls(n.Cond)
		case *ir.LogicalExpr:
			return calls(n.X)
		case *ir.CaseClause:
			return false
		case *ir.CallExpr:
			if (n.Op() == ir.OCALLFUNC || n.Op() == ir.OCALLINTER) && !ir.IsIntrinsicCall(n) {
				return true
			}
		}
		return ir.DoChildren(n, calls)
	}
	for _, statement := range fn.Body {
		if calls(statement) {
			return true
		}
		if ir.Any(statement, func(n ir.Node) bool { return n.Op() == ir.ORETURN }) {
			break
		}
	}
	return false
}

// weightOf is the size, and more for a function that always calls another: its caller must save its registers anyway.
func weightOf(fn *ir.Func) int {
	switch {
	case isHotInRuntime(fn):
		return 0
	case alwaysCalls(fn):
		return factorForCalling * sizeOf(fn)
	}
	return sizeOf(fn)
}
