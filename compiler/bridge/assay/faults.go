// Keeps functions away from the faults of Go's front end that ../../upstream/faults.json lists.
// Those of its SSA passes are in ../ssa/assayfaults.go.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/typecheck"
	"cmd/compile/internal/types"
	"go/constant"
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
	unsafe := map[ir.Node]bool{}
	inUse := map[ir.Node]bool{} // by an enclosing statement, which counts on its staying as it is
	var visit func(ir.Node) bool
	visitUsing := func(n ir.Node, fault string, operands ...ir.Node) bool {
		for _, operand := range operands {
			if name, ok := operand.(*ir.Name); ok && name.Type() != nil && name.Type().IsSlice() && !inUse[name] && worksAround(fault, fn) {
				inUse[operand] = true
				defer delete(inUse, operand)
			}
		}
		return ir.DoChildren(n, visit)
	}
	assigned := func(targets ...ir.Node) {
		for _, target := range targets {
			if inUse[target] {
				unsafe[target] = true
			}
		}
	}
	visit = func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.AddrExpr:
			if owner := sliceHolding(n.X); owner != nil && worksAround("append-field-address", fn) {
				unsafe[owner] = true
			}
		case *ir.RangeStmt:
			return visitUsing(n, "append-range-buffer", n.X)
		case *ir.ReturnStmt:
			return visitUsing(n, "append-after-move", n.Results...)
		case *ir.AssignStmt:
			assigned(n.X)
			return visitUsing(n, "append-after-move", n.Y)
		case *ir.AssignListStmt:
			assigned(n.Lhs...)
			return visitUsing(n, "append-after-move", n.Rhs...)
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

// KeepSizesOfMake hides the value of a size that may have effects, where Go would lose them or put them first.
func KeepSizesOfMake(fn *ir.Func) {
	if !worksAround("make-size-effects", fn) {
		return
	}
	hide := func(size *ir.Node) {
		if ir.Any(*size, func(n ir.Node) bool { return n.Op() == ir.OINLCALL || n.Op() == ir.OSLICELIT }) && mayHaveEffects(*size) {
			pos := (*size).Pos()
			*size = typecheck.Expr(ir.NewBinaryExpr(pos, ir.OADD, *size, ir.NewBasicLit(pos, (*size).Type(), constant.MakeInt64(0))))
		}
	}
	ir.VisitList(fn.Body, func(n ir.Node) {
		switch n := n.(type) {
		case *ir.CallExpr:
			if n.Op() == ir.OAPPEND && n.IsDDD && n.Args[1].Op() == ir.OMAKESLICE {
				hide(&n.Args[1].(*ir.MakeExpr).Len)
			}
		case *ir.MakeExpr:
			if n.Cap != nil && n.Len.Op() != ir.OLITERAL {
				hide(&n.Cap)
			}
		}
	})
}

// mayHaveEffects spares the plain sizes, since one that stays known lets the slice lie in the frame.
func mayHaveEffects(size ir.Node) bool {
	declared := map[ir.Node]bool{}
	ir.Visit(size, func(n ir.Node) {
		if declaration, ok := n.(*ir.Decl); ok {
			declared[declaration.X] = true
		}
	})
	isOutside := func(target ir.Node) bool { return !declared[target] && !ir.IsBlank(target) }
	return ir.Any(size, func(n ir.Node) bool {
		switch n.Op() {
		case ir.OAS:
			return isOutside(n.(*ir.AssignStmt).X)
		case ir.OAS2:
			return slices.ContainsFunc(n.(*ir.AssignListStmt).Lhs, isOutside)
		case ir.OCONV:
			return !n.Type().IsInteger()
		case ir.OINLCALL, ir.OINLMARK, ir.ODCL, ir.OBLOCK, ir.OGOTO, ir.OLABEL, ir.ONAME, ir.OLITERAL, ir.OCONVNOP, ir.OADD,
			ir.OSUB, ir.OMUL, ir.OLEN, ir.OSLICELIT, ir.OSTRUCTLIT:
			return false
		}
		return true
	})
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
	// A key from outside the loop may be anywhere, and is seen after a panic. An empty loop does not even look at x.
	if target := element.X.Type(); !loop.Def || target.IsArray() && target.NumElem() == 0 {
		return true
	}
	return ir.Any(element.X, func(part ir.Node) bool {
		if part == loop.Key {
			return true
		}
		switch part.Op() {
		case ir.ONAME:
			if name := part.(*ir.Name); name.Class == ir.PFUNC || name.OnStack() && !name.Addrtaken() {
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
