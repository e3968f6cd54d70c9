// Which value each variable has on each line, read from the probes of ../assay/probes.go while the SSA is still in the
// order of the source. Later passes move instructions, and none changes this answer.

package ssa

import (
	"cmd/compile/internal/ir"
	"cmd/compile/internal/types"
	"cmd/internal/src"
	"slices"
)

// AssayProbes gives the variable for the type of each probe.
type AssayProbes map[*types.Type]*ir.Name

// Past this many steps for all its variables, a function shows only those that are assigned once.
const assayLineWork = 4_000_000

// assayMixed stands for a variable that has several values, and nil for one that is not declared yet.
var assayMixed = new(Value)

func assayMerge(a, b *Value) *Value {
	if a == nil || b == nil || a == b {
		if a == nil {
			return b
		}
		return a
	}
	return assayMixed
}

func assaySource(v *Value) *Value {
	for v.Op == OpCopy {
		v = v.Args[0]
	}
	return v
}

// An assayStep is an assignment, or else code of a line.
type assayStep struct {
	variable *ir.Name
	value    *Value
	line     int
}

type assayFlow struct {
	f     *Func
	order []*Block
	steps [][]assayStep // by block
	phis  [][]*Value    // by block
	lines map[src.XPos]int
	// Variables in the order of their first assignment, and all that is assigned to each.
	variables []*ir.Name
	assigned  map[*ir.Name][]*Value
	hasName   map[*Value]bool
	size      int
}

func assayLineOf(pos src.XPos) src.XPos { return pos.AtColumn1().WithDefaultStmt() }

func newAssayFlow(f *Func, probes AssayProbes) *assayFlow {
	flow := &assayFlow{f: f, order: slices.Clone(f.postorder()), steps: make([][]assayStep, f.NumBlocks()),
		phis: make([][]*Value, f.NumBlocks()), lines: map[src.XPos]int{}, assigned: map[*ir.Name][]*Value{}}
	slices.Reverse(flow.order)
	flow.hasName = map[*Value]bool{}
	for _, values := range f.NamedValues {
		for _, v := range values {
			flow.hasName[v] = true
		}
	}
	flow.lines[assayLineOf(f.fe.Func().Pos())] = 0
	for _, b := range flow.order {
		for _, v := range b.Values {
			if n := probes[v.Type]; n != nil && v.Op == OpCopy {
				if flow.assigned[n] == nil {
					flow.variables = append(flow.variables, n)
				}
				flow.assigned[n] = append(flow.assigned[n], assaySource(v))
				flow.steps[b.ID] = append(flow.steps[b.ID], assayStep{variable: n, value: assaySource(v)})
			} else if v.Op == OpPhi {
				flow.phis[b.ID] = append(flow.phis[b.ID], v)
			} else if v.Op != OpCopy {
				flow.addCode(b, v.Pos)
			}
		}
		if b.Kind != BlockPlain {
			flow.addCode(b, b.Pos)
		}
		flow.size += 1 + len(flow.steps[b.ID])
	}
	return flow
}

func (flow *assayFlow) addCode(b *Block, pos src.XPos) {
	if !pos.IsKnown() {
		return
	}
	line, known := flow.lines[assayLineOf(pos)]
	if !known {
		line = len(flow.lines)
		flow.lines[assayLineOf(pos)] = line
	}
	if steps := flow.steps[b.ID]; len(steps) == 0 || steps[len(steps)-1] != (assayStep{line: line}) {
		flow.steps[b.ID] = append(steps, assayStep{line: line})
	}
}

// assayFits reports whether each way into the block brings the value, or its operand if it is a phi of that block.
func assayFits(value *Value, b *Block, atEnd []*Value) bool {
	for i, edge := range b.Preds {
		brought := value
		if value.Op == OpPhi && value.Block == b {
			brought = assaySource(value.Args[i])
		}
		if atEnd[edge.b.ID] != nil && atEnd[edge.b.ID] != brought {
			return false
		}
	}
	return true
}

// guess picks the value at a block's start from the ways into it that are known so far.
func (flow *assayFlow) guess(b *Block, atEnd []*Value, isOwn func(*Value) bool) (merged *Value) {
	for _, edge := range b.Preds {
		merged = assayMerge(merged, atEnd[edge.b.ID])
	}
	for _, phi := range flow.phis[b.ID] {
		if merged != nil && isOwn(phi) && assayFits(phi, b, atEnd) {
			return phi
		}
	}
	return merged
}

// valuesAtStarts guesses in one round, and then gives up each guess that a way into its block contradicts.
func (flow *assayFlow) valuesAtStarts(n *ir.Name) []*Value {
	named := map[*Value]bool{}
	for _, v := range flow.f.NamedValues[LocalSlot{N: n, Type: n.Type()}] {
		named[v] = true
	}
	// Go names no value of a result.
	isOwn := func(phi *Value) bool {
		return named[phi] || n.Class == ir.PPARAMOUT && !flow.hasName[phi] && types.Identical(phi.Type, n.Type()) &&
			slices.ContainsFunc(phi.Args, func(v *Value) bool {
				return v.Op == OpPhi && !flow.hasName[v] || len(v.Args) > 0 && slices.Contains(flow.assigned[n], v)
			})
	}
	atStart, atEnd := make([]*Value, flow.f.NumBlocks()), make([]*Value, flow.f.NumBlocks())
	start := func(b *Block, value *Value) {
		atStart[b.ID], atEnd[b.ID] = value, value
		for _, step := range flow.steps[b.ID] {
			if step.variable == n {
				atEnd[b.ID] = step.value
			}
		}
	}
	for _, b := range flow.order {
		start(b, flow.guess(b, atEnd, isOwn))
	}
	for changed := true; changed; {
		changed = false
		for _, b := range flow.order {
			if value := atStart[b.ID]; value != nil && value != assayMixed && !assayFits(value, b, atEnd) {
				start(b, assayMixed)
				changed = true
			}
		}
	}
	return atStart
}

// valuesByLine has a value for each line on which all code sees the same one.
func (flow *assayFlow) valuesByLine(n *ir.Name) []*Value {
	byLine, atStart := make([]*Value, len(flow.lines)), flow.valuesAtStarts(n)
	if n.Class == ir.PPARAM {
		byLine[0] = flow.assigned[n][0]
	}
	for _, b := range flow.order {
		value := atStart[b.ID]
		for _, step := range flow.steps[b.ID] {
			if step.variable == n {
				value = step.value
			} else if step.variable == nil {
				byLine[step.line] = assayMerge(byLine[step.line], value)
			}
		}
	}
	return byLine
}
