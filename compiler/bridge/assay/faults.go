// Keeps functions away from the faults of Go's front end that ../../upstream/faults.json lists.
// Those of its SSA passes are in ../ssa/assayfaults.go.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/typecheck"
	"cmd/compile/internal/types"
	"os"
	"slices"
	"strings"
)

// The build sets this to the names of the faults that its Go has, with commas between.
var knownFaults string

func worksAround(fault string, fn *ir.Func) bool {
	return slices.Contains(strings.Split(knownFaults, ","), fault) && os.Getenv("ASSAY_WORKAROUNDS") != "off" && inScope(fn)
}

// SafeForSlicePass returns the function's variables, less the slices that Go must not build in the frame.
func SafeForSlicePass(fn *ir.Func) []*ir.Name {
	addresses, ranges := worksAround("append-field-address", fn), worksAround("append-range-buffer", fn)
	unsafe := map[ir.Node]bool{}
	ranged := map[ir.Node]int{} // how many of the enclosing loops range over it
	assigned := func(targets ...ir.Node) {
		for _, target := range targets {
			if ranges && ranged[target] > 0 {
				unsafe[target] = true
			}
		}
	}
	var visit func(ir.Node) bool
	visit = func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.AddrExpr:
			if owner := sliceHolding(n.X); addresses && owner != nil {
				unsafe[owner] = true
			}
		case *ir.RangeStmt:
			ranged[n.X]++
			defer func() { ranged[n.X]-- }()
		case *ir.AssignStmt:
			assigned(n.X)
		case *ir.AssignListStmt:
			assigned(n.Lhs...)
		}
		return ir.DoChildren(n, visit)
	}
	for _, statement := range fn.Body {
		visit(statement)
	}
	return slices.DeleteFunc(slices.Clone(fn.Dcl), func(n *ir.Name) bool { return unsafe[n] })
}

// sliceHolding returns the slice in one of whose elements the place lies, or nil.
func sliceHolding(place ir.Node) ir.Node {
	if element, ok := ir.OuterValue(place).(*ir.IndexExpr); ok && element.X.Type().IsSlice() {
		return element.X
	}
	return nil
}

// KeepClearLoops spoils the shape `for i := range ... { x[i] = zero }` wherever x may not stay the same.
func KeepClearLoops(fn *ir.Func) {
	if !worksAround("clear-loop-target", fn) {
		return
	}
	ir.VisitList(fn.Body, func(n ir.Node) {
		loop, ok := n.(*ir.RangeStmt)
		if !ok || len(loop.Body) == 0 {
			return
		}
		// Go drops empty statements before it looks at the shape.
		if slices.ContainsFunc(loop.Body, func(statement ir.Node) bool { return clearsMovingTarget(loop, statement) }) {
			blank := ir.NewAssignStmt(loop.Pos(), ir.BlankNode, ir.NewInt(loop.Pos(), 0))
			base.Pos = loop.Pos()
			loop.Body.Append(typecheck.Stmt(blank))
		}
	})
}

func clearsMovingTarget(loop *ir.RangeStmt, statement ir.Node) bool {
	if block, ok := statement.(*ir.BlockStmt); ok {
		return slices.ContainsFunc(block.List, func(inner ir.Node) bool { return clearsMovingTarget(loop, inner) })
	}
	store, ok := statement.(*ir.AssignStmt)
	if !ok || store.X.Op() != ir.OINDEX || store.Y == nil || !ir.IsZero(store.Y) {
		return false
	}
	element := store.X.(*ir.IndexExpr)
	return ir.Any(element.X, func(part ir.Node) bool {
		if part == loop.Key {
			return true
		}
		switch part.Op() {
		case ir.ONAME:
			if name := part.(*ir.Name); name.OnStack() && !name.Addrtaken() {
				return false
			}
		case ir.ODOT, ir.ODOTPTR, ir.ODEREF, ir.OINDEX, ir.OINDEXMAP:
		default:
			return false
		}
		// An array or a struct here is only the place of what is read.
		return !part.Type().IsArray() && !part.Type().IsStruct() && holdsKind(element.Type(), part.Type().Kind())
	})
}

// holdsKind reports whether clearing a value of type t could clear a variable of that kind.
func holdsKind(t *types.Type, kind types.Kind) bool {
	switch {
	case t.IsArray():
		return holdsKind(t.Elem(), kind)
	case t.IsStruct():
		return slices.ContainsFunc(t.Fields(), func(f *types.Field) bool { return holdsKind(f.Type, kind) })
	}
	return t.Kind() == kind
}
