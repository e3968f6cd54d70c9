// Tells debuggers where each variable is. The core says where each value is at each address, and the watch says which
// value a variable has on each line. A variable is shown whole or not at all, since delve takes a missing part for zero.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/internal/dwarf"
	"encoding/binary"
	"slices"
	"sort"
)

// Go's own lists hold no constants, so its package dwarf lacks this operation.
const opStackValue = 0x9f

// An owner is the scalar at an offset of a value (v) or an input (i), or a whole variable in memory (x).
type owner struct {
	kind           byte
	number, offset int64
}

// A place is "none", a "register" by DWARF's number, a "constant", or in the "frame" at an offset from the arguments.
type place struct {
	kind  string
	value int64
}

type placeChange struct {
	pc int64
	place
}

func (p place) appendLocation(code []byte) []byte {
	switch p.kind {
	case "register":
		return dwarf.AppendUleb128(append(code, dwarf.DW_OP_regx), uint64(p.value))
	case "constant":
		return append(dwarf.AppendSleb128(append(code, dwarf.DW_OP_consts), p.value), opStackValue)
	}
	return dwarf.AppendSleb128(append(code, dwarf.DW_OP_fbreg), p.value+base.Ctxt.Arch.FixedFrameSize)
}

// appendTarget is the location of what the pointer in this place points to.
func (p place) appendTarget(code []byte) []byte {
	if p.kind == "register" {
		return append(dwarf.AppendUleb128(append(code, dwarf.DW_OP_bregx), uint64(p.value)), 0)
	}
	return append(p.appendLocation(code), dwarf.DW_OP_deref)
}

// A locationList is in the form that ssa.FuncDebug keeps, with plain addresses.
type locationList struct {
	*installer
	indirect bool
	encoded  []byte
	last     []byte // the last entry's expression, which ends at lastEnd
	lastEnd  int64
}

func (l *locationList) add(from, to int64, code []byte) {
	order := binary.LittleEndian
	if l.lastEnd == from && slices.Equal(l.last, code) {
		order.PutUint64(l.encoded[len(l.encoded)-len(code)-10:], uint64(to))
	} else {
		l.encoded = order.AppendUint64(order.AppendUint64(l.encoded, uint64(from)), uint64(to))
		l.encoded = append(order.AppendUint16(l.encoded, uint16(len(code))), code...)
	}
	l.last, l.lastEnd = code, to
}

// A part of a variable has these places in turn.
type part struct {
	at, size int64
	changes  []placeChange
}

// placeAt also gives the address up to which it holds.
func (p part) placeAt(pc, limit int64) (place, int64) {
	next := sort.Search(len(p.changes), func(i int) bool { return p.changes[i].pc > pc })
	if next < len(p.changes) {
		limit = min(limit, p.changes[next].pc)
	}
	if next == 0 {
		return place{kind: "none"}, limit
	}
	return p.changes[next-1].place, limit
}

func appendPiece(code []byte, size int64) []byte {
	return dwarf.AppendUleb128(append(code, dwarf.DW_OP_piece), uint64(size))
}

// addParts covers the addresses at which each part has a place. `size` is the variable's, with its padding.
func (l *locationList) addParts(parts []part, size, from, to int64) {
	for pc, until := from, to; pc < to && len(parts) > 0; pc, until = until, to {
		var code []byte
		isWhole, end := true, int64(0)
		for _, p := range parts {
			var where place
			where, until = p.placeAt(pc, until)
			isWhole = isWhole && where.kind != "none"
			if l.indirect {
				code, end = where.appendTarget(nil), size
			} else if p.size == size {
				code, end = where.appendLocation(nil), size
			} else {
				if p.at > end {
					code = appendPiece(code, p.at-end)
				}
				code, end = appendPiece(where.appendLocation(code), p.size), p.at+p.size
			}
		}
		if end < size {
			code = appendPiece(code, size-end)
		}
		if isWhole {
			l.add(pc, until, code)
		}
	}
}

func (in *installer) partsOf(scalars []ssa.AssayScalar) []part {
	parts := make([]part, len(scalars))
	for i, s := range scalars {
		parts[i] = part{at: s.At, size: s.Size}
		if s.Constant != nil {
			parts[i].changes = []placeChange{{0, place{"constant", *s.Constant}}}
		} else if s.Input != nil {
			parts[i].changes = in.places[owner{'i', int64(parameterIndex(in.inputs, s.Input)), s.Offset}]
		} else if number, isExported := in.values.index[s.Value]; isExported {
			parts[i].changes = in.places[owner{'v', int64(number), s.Offset}]
		}
	}
	return parts
}

// addArrival covers a parameter that lives in memory until it is there.
func (l *locationList) addArrival(n *ir.Name, to int64) {
	if len(l.inputs[parameterIndex(l.inputs, n)].Registers) == 0 {
		l.addHome(n, 0, to)
		return
	}
	scalars := ssa.AssayScalarsOf(n.Type(), 0)
	for i := range scalars {
		scalars[i].Input = n
	}
	l.addParts(l.partsOf(scalars), n.Type().Size(), 0, to)
}

func (l *locationList) addHome(n *ir.Name, from, to int64) {
	l.add(from, to, place{"frame", n.FrameOffset()}.appendLocation(nil))
}

// addHolder covers the variable, or the pointer to it, that `holder` names. The watch knows both as `n`.
func (l *locationList) addHolder(n, holder *ir.Name, from int64) {
	size, end := holder.Type().Size(), l.instructionBytes
	var watched ssa.AssayVariable
	isWatched := false
	if l.watch != nil {
		watched, isWatched = l.watch.Variables[n]
	}
	number, isInMemory := l.variables.index[holder]
	switch hasHome := holder.Class == ir.PPARAM || holder.Class == ir.PPARAMOUT && !holder.IsOutputParamInRegisters(); {
	case isWatched && watched.Always != nil:
		l.addParts(l.partsOf(watched.Always), size, from, end)
	case isWatched:
		for i, line := range l.lines {
			to := end
			if i+1 < len(l.lines) {
				to = l.lines[i+1].pc
			}
			l.addParts(l.partsOf(l.watch.OnLine(watched, l.positions.items[line.value])), size, max(from, line.pc), to)
		}
	case base.Flag.N != 0 && hasHome:
		l.addHome(holder, from, end)
	case isInMemory:
		l.addParts([]part{{0, size, l.places[owner{'x', int64(number), 0}]}}, size, from, end)
	}
}

// stopsAtFirstStatement is false if the body's first instruction is of a later line, before which a parameter may have
// been set.
func (in *installer) stopsAtFirstStatement() bool {
	after := sort.Search(len(in.lines), func(i int) bool { return in.lines[i].pc > in.body })
	if after == 0 {
		return true
	}
	stop := base.Ctxt.OutermostPos(in.positions.items[in.lines[after-1].value])
	signatureEnd := in.signatureEnd().WithDefaultStmt()
	return !slices.ContainsFunc(in.fn.Body, func(statement ir.Node) bool {
		return statement.Pos().WithDefaultStmt().After(signatureEnd) && base.Ctxt.OutermostPos(statement.Pos()).Line() < stop.Line()
	})
}

func (in *installer) locationsOf(n *ir.Name, pointsTo map[*ir.Name]*ir.Name) []byte {
	l := locationList{installer: in, lastEnd: -1}
	if n.Type().Size() == 0 {
		l.add(0, in.instructionBytes, place{kind: "frame"}.appendLocation(nil))
		return l.encoded
	}
	from := int64(0)
	if n.Class == ir.PPARAM {
		from = in.body
		if base.Flag.N == 0 && in.stopsAtFirstStatement() {
			from++
		}
		l.addArrival(n, from)
	}
	if onHeap := pointsTo[n]; onHeap != nil {
		l.addHolder(onHeap, n, in.body)
	} else if l.indirect = n.Heapaddr != nil; l.indirect {
		l.addHolder(n, n.Heapaddr, max(from, in.body))
	} else {
		l.addHolder(n, n, from)
	}
	return l.encoded
}

// declaredVariables leaves out those that Go has made for the fields of another.
func declaredVariables(f *ssa.Func) []*ir.Name {
	isField := map[*ir.Name]bool{}
	for _, slot := range f.CanonicalLocalSplits {
		isField[slot.N] = slot.SplitOf != nil
	}
	return slices.DeleteFunc(slices.Clone(f.Frontend().Func().Dcl), func(n *ir.Name) bool { return isField[n] })
}

// writeLocations also lists the variables that have no place. A debugger would else show an outer one of the same name,
// and Go would give some a place where its own code keeps them.
func (in *installer) writeLocations() {
	debug := in.fn.DebugInfo.(*ssa.FuncDebug)
	debug.Vars, debug.Slots, debug.VarSlots, debug.LocationLists = nil, nil, nil, nil
	debug.GetPC = func(_, pc ssa.ID) int64 { return max(0, int64(pc)) }
	if !base.Ctxt.Flag_locationlists {
		return
	}
	in.lines = slices.DeleteFunc(slices.Clone(in.events), func(e event) bool { return e.table != "pos" })
	pointsTo := map[*ir.Name]*ir.Name{}
	for _, n := range slices.Concat(in.declared, in.fn.ClosureVars) {
		if n.Heapaddr != nil {
			pointsTo[n.Heapaddr] = n
		}
	}
	for _, n := range in.declared {
		// As in stock Go, a local on the heap goes by the name of its pointer.
		if !isForDebugger(n) || n.Class == ir.PAUTO && n.Heapaddr != nil && !in.sym.WasInlined() {
			continue
		}
		var list []byte
		if locatesVariables(in.fn) {
			list = in.locationsOf(n, pointsTo)
		}
		if len(list) == 0 && (n.InlFormal() || n.InlLocal()) {
			continue
		}
		// Delve hides a variable up to its position, which for a captured one is its first use in the closure.
		n.SetPos(n.Canonical().Pos())
		debug.VarSlots = append(debug.VarSlots, []ssa.SlotID{ssa.SlotID(len(debug.Slots))})
		debug.Slots = append(debug.Slots, ssa.LocalSlot{N: n, Type: n.Type()})
		debug.Vars, debug.LocationLists = append(debug.Vars, n), append(debug.LocationLists, list)
	}
}
