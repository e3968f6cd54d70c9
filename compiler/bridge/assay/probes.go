// Go's SSA says which values a variable has at some time, and not when. So each assignment is followed by a probe: a
// conversion of the variable that nothing uses. Its place in the first SSA is that of the assignment, and its type,
// which no other value has, names the variable.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/compile/internal/types"
	"cmd/internal/src"
	"slices"
	"strings"
)

// A function with more assignments is generated code, and gets no locations for what it keeps in registers.
const mostProbes = 4000

func locatesVariables(fn *ir.Func) bool { return base.Ctxt.Flag_locationlists && !fn.Wrapper() }

// isForDebugger leaves out temporaries.
func isForDebugger(n *ir.Name) bool {
	name := n.Sym().Name
	if n.Class == ir.PPARAM || n.Class == ir.PPARAMOUT || name == ".dict" || name == ".closureptr" {
		return ssa.IsVarWantedForDebug(n)
	}
	isHidden := name == "_" || strings.HasPrefix(name, "~") || strings.Contains(name, ".")
	return !isHidden && ssa.IsVarWantedForDebug(n) && n.Type().Size() > 0
}

type prober struct {
	fn     *ir.Func
	types  map[*ir.Name]*types.Type
	probes ssa.AssayProbes
	count  int
}

// AddProbes changes no code: Go's first passes remove the probes again.
func AddProbes(fn *ir.Func) {
	if base.Flag.N != 0 || !locatesVariables(fn) || !wantsLLVM(fn) {
		return
	}
	p := prober{fn: fn, types: map[*ir.Name]*types.Type{}, probes: ssa.AssayProbes{}}
	var first []ir.Node
	for _, n := range slices.Concat(fn.Dcl, fn.ClosureVars) {
		types.CalcSize(n.Type())
		if n.Class == ir.PPARAM || n.Class == ir.PPARAMOUT || n.IsClosureVar() {
			first = append(first, p.probe(n, true)...)
		}
	}
	ir.EditChildren(fn, p.edit)
	fn.Body.Prepend(first...)
	if p.count <= mostProbes {
		ssa.AssayExpectProbes(fn, p.probes)
	}
}

func (p *prober) edit(n ir.Node) ir.Node {
	ir.EditChildren(n, p.edit)
	var probes []ir.Node
	switch n.Op() {
	case ir.ODCL:
		if declared := n.(*ir.Decl).X; declared.Esc() == ir.EscHeap {
			probes = p.probe(declared, true)
		}
	case ir.OAS:
		probes = p.probe(ir.OuterValue(n.(*ir.AssignStmt).X), false)
	case ir.OAS2FUNC, ir.OAS2DOTTYPE:
		for _, target := range n.(*ir.AssignListStmt).Lhs {
			probes = append(probes, p.probe(ir.OuterValue(target), false)...)
		}
	}
	if len(probes) == 0 {
		return n
	}
	return ir.NewBlockStmt(n.Pos(), append([]ir.Node{n}, probes...))
}

// holdsValue follows ssagen's canSSA. A probe of any other variable would be a load.
func (p *prober) holdsValue(n *ir.Name) bool {
	if n.Addrtaken() || !ssa.CanSSA(n.Type()) {
		return false
	}
	if n.IsClosureVar() {
		return n.Byval()
	}
	return n.OnStack() && (n.Class != ir.PPARAMOUT || !p.fn.HasDefer() && p.fn.Pragma&ir.CgoUnsafeArgs == 0)
}

// probe gives no statement, or one. Of a variable on the heap it takes the address, where that is new.
func (p *prober) probe(target ir.Node, isDeclared bool) []ir.Node {
	n, isName := target.(*ir.Name)
	if !isName || n.Op() != ir.ONAME || ir.IsBlank(n) || n.Class == ir.PEXTERN || n.Sym().Name[0] == '~' {
		return nil
	}
	if types.CalcSize(n.Type()); n.Type().Size() == 0 || !isForDebugger(n) {
		return nil
	}
	var read ir.Node = n
	if !p.holdsValue(n) {
		if !isDeclared || !n.IsClosureVar() && n.Esc() != ir.EscHeap {
			return nil
		}
		// Go's constructor would mark the variable as one whose address is taken.
		address := &ir.AddrExpr{X: n}
		address.SetOp(ir.OADDR)
		address.SetType(types.NewPtr(n.Type()))
		read = address
	}
	if p.types[n] == nil {
		twin := *read.Type()
		p.types[n], p.probes[&twin] = &twin, n
	}
	p.count++
	return []ir.Node{ir.NewAssignStmt(src.NoXPos, ir.BlankNode, ir.NewConvExpr(src.NoXPos, ir.OCONVNOP, p.types[n], read))}
}
