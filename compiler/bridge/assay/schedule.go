// At the export point a block's values are in no order: a chain of memory states
// implies one. This file makes it explicit, so the core never sees memory as a value.

package assay

import (
	"cmd/compile/internal/ssa"
	"cmp"
	"slices"
)

type scheduledBlock struct {
	*ssa.Block
	values []*ssa.Value
}

// schedule puts the blocks in reverse postorder, so that a definition comes before its uses.
func schedule(f *ssa.Func) []scheduledBlock {
	placed := make([]bool, f.NumValues())
	var order []scheduledBlock
	for _, b := range slices.Backward(f.Postorder()) {
		order = append(order, scheduledBlock{b, orderValues(b, placed)})
	}
	return order
}

// A call and an atomic operation count as memory too, and their results as its readers.
func changesMemory(v *ssa.Value) bool { return v.Type.IsMemory() }

func memoryInput(v *ssa.Value) *ssa.Value {
	if n := len(v.Args); v.Op != ssa.OpPhi && n > 0 && v.Args[n-1].Type.IsMemory() {
		return v.Args[n-1]
	}
	// unsafe.Add(nil, address) is a conversion, and no call may come between it and its integer.
	if v.Op == ssa.OpAddPtr && v.Args[0].Op == ssa.OpConstNil {
		return memoryInput(v.Args[1])
	}
	return nil
}

func orderValues(b *ssa.Block, placed []bool) []*ssa.Value {
	// Whatever reads a memory state runs before the value that replaces that state,
	// and in source order, which decides what fault is seen. A load takes its address from its nil check.
	readers := map[*ssa.Value][]*ssa.Value{}
	order := make([]*ssa.Value, 0, len(b.Values))
	for _, v := range b.Values {
		if v.Op == ssa.OpPhi {
			placed[v.ID] = true
			order = append(order, v)
		} else if mem := memoryInput(v); mem != nil && !changesMemory(v) {
			readers[mem] = append(readers[mem], v)
		}
	}
	for _, list := range readers {
		slices.SortFunc(list, inSourceOrder)
	}

	// The search keeps its own stack: a chain of stores can be a million long.
	type step struct {
		value *ssa.Value
		needs []*ssa.Value
	}
	var stack []step
	push := func(v *ssa.Value) {
		if placed[v.ID] || v.Block != b {
			return
		}
		placed[v.ID] = true
		needs := v.Args
		if mem := memoryInput(v); mem != nil && changesMemory(v) {
			needs = slices.Concat([]*ssa.Value{mem}, readers[mem], v.Args)
		} else if mem != nil {
			needs = slices.Concat([]*ssa.Value{mem}, v.Args)
		}
		stack = append(stack, step{v, needs})
	}
	place := func(v *ssa.Value) {
		for push(v); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if len(top.needs) == 0 {
				order = append(order, top.value)
				stack = stack[:len(stack)-1]
				continue
			}
			next := top.needs[0]
			top.needs = top.needs[1:]
			push(next)
		}
	}
	for _, v := range b.Values {
		if changesMemory(v) {
			place(v)
		}
	}
	for _, v := range slices.SortedFunc(slices.Values(b.Values), inSourceOrder) {
		place(v)
	}
	return order
}

func inSourceOrder(a, b *ssa.Value) int { return cmp.Compare(a.ID, b.ID) }
