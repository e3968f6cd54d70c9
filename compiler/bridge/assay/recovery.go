// After a recovered panic a function goes on with nothing but its frame. The core
// builds that second entry, and is told here which variables it needs.

package assay

import (
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"slices"
)

// hasEffects is false for a function that only spins. It reaches none of its defers, and cannot panic.
func hasEffects(f *ssa.Func) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ssa.Block) bool {
		return slices.ContainsFunc(b.Values, func(v *ssa.Value) bool { return v.Op != ssa.OpPhi && v.MemoryArg() != nil })
	})
}

// declareRecovery names everything that the runtime or the recovery code reads after a panic.
func (e *export) declareRecovery(entry []*ssa.Value) {
	if slices.ContainsFunc(e.fn.Dcl, (*ir.Name).OpenDeferSlot) {
		// The front end declares the bits live before anything else in the function.
		at := slices.IndexFunc(entry, func(v *ssa.Value) bool { return v.Op == ssa.OpVarLive })
		if at < 0 || entry[at].Aux.(*ir.Name).Type().Size() != 1 {
			fail("%s: cannot find the bits of its open-coded defers", e.fn.LSym.Name)
		}
		e.deferBits = entry[at].Aux.(*ir.Name)
		e.variable(e.deferBits)
	}
	for _, n := range e.fn.Dcl {
		if n.OpenDeferSlot() {
			e.variable(n)
		}
	}
	homes := ""
	for _, result := range e.fn.Type().Results() {
		n := result.Nname.(*ir.Name)
		if !n.OnStack() {
			n = n.Heapaddr
		}
		homes += " " + e.variable(n)
	}
	e.declare("recovery %s%s", e.position(e.fn.Endlineno), homes)
}

// declareCallsAfterRecovery keeps what a sanitizer has put between the call of deferreturn and the return: that results
// on the heap are read, and that the function ends.
func (e *export) declareCallsAfterRecovery(calls []*ssa.Value) {
	for _, call := range calls {
		operands := ""
		for _, arg := range call.Args[:len(call.Args)-1] {
			if arg.Op == ssa.OpConst64 {
				operands += " " + integer(arg.AuxInt)
				continue
			}
			offset := int64(0)
			for ; arg.Op == ssa.OpOffPtr; arg = arg.Args[0] {
				offset += arg.AuxInt
			}
			homes := e.heapResults[sourcesOf(arg, map[*ssa.Value]bool{})[0]]
			if len(homes) == 0 {
				fail("%s: a call after deferreturn takes more than its results", e.fn.LSym.Name)
			}
			operands += " " + e.variable(homes[0]) + " " + integer(offset)
		}
		e.declare("afterwards %s%s", e.symbol(call.Aux.(*ssa.AuxCall).Fn), operands)
	}
}

// findHeapResults looks at a return for the pointers to results that escaped.
// They are SSA values, which the stock compiler happens to spill and the core must store.
func (e *export) findHeapResults() {
	at := slices.IndexFunc(e.f.Blocks, func(b *ssa.Block) bool { return b.Kind == ssa.BlockRet })
	if at < 0 || !e.fn.HasDefer() {
		return
	}
	e.heapResults = map[*ssa.Value][]*ir.Name{}
	for i, result := range e.fn.Type().Results() {
		n, returned := result.Nname.(*ir.Name), e.f.Blocks[at].Controls[0].Args[i]
		if n.OnStack() || n.Type().Size() == 0 {
			continue
		}
		if returned.Op != ssa.OpDereference {
			fail("%s: cannot find where its result %v lives", e.fn.LSym.Name, n)
		}
		pointers := sourcesOf(returned.Args[0], map[*ssa.Value]bool{})
		if len(pointers) != 1 {
			fail("%s: its result %v has %d homes", e.fn.LSym.Name, n, len(pointers))
		}
		e.heapResults[pointers[0]] = append(e.heapResults[pointers[0]], n.Heapaddr)
	}
}

// sourcesOf looks through phis, of which a goto into a loop leaves cycles that merge nothing.
func sourcesOf(v *ssa.Value, seen map[*ssa.Value]bool) (sources []*ssa.Value) {
	if seen[v] {
		return nil
	}
	seen[v] = true
	if v.Op != ssa.OpPhi {
		return []*ssa.Value{v}
	}
	for _, arg := range v.Args {
		sources = append(sources, sourcesOf(arg, seen)...)
	}
	return sources
}
