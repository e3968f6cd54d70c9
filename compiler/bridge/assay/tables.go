// Go derives its tables of lines, SP offsets and stack maps from a list of Progs.
// The code is already final, so these Progs carry only addresses and facts.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/internal/obj"
	"cmd/internal/src"
	rtabi "internal/abi"
	"maps"
	"slices"
)

// An event changes one table from an address onwards.
type event struct {
	pc    int64
	table string
	value int64
}

var pcdataTables = map[string]int64{
	"unsafe":    rtabi.PCDATA_UnsafePoint,
	"map":       rtabi.PCDATA_StackMapIndex,
	"savedargs": rtabi.PCDATA_ArgLiveIndex,
	"bounds":    rtabi.PCDATA_PanicBounds,
}

type progList struct {
	last  *obj.Prog
	alloc obj.ProgAlloc
}

func (l *progList) add(as obj.As, pc int64, pos src.XPos) *obj.Prog {
	l.last = obj.Appendp(l.last, l.alloc)
	l.last.As, l.last.Pc, l.last.Pos = as, pc, pos
	return l.last
}

func (in *installer) writeTables(alloc obj.ProgAlloc) {
	text := in.info.Text
	text.Link, text.Pc = nil, 0
	progs := progList{text, alloc}
	pos, depth := text.Pos, int64(0)
	for _, index := range slices.Sorted(maps.Keys(in.funcdata)) {
		p := progs.add(obj.AFUNCDATA, 0, pos)
		p.From.SetConst(index)
		p.To = obj.Addr{Type: obj.TYPE_MEM, Name: obj.NAME_EXTERN, Sym: in.funcdata[index]}
	}
	var instructions []*obj.Prog
	for i, e := range in.events {
		switch e.table {
		case "pos":
			pos = in.positions.items[e.value]
			if base.Flag.N == 0 || e.pc == 0 {
				pos = pos.WithIsStmt()
			} else if pos.IsStmt() != src.PosIsStmt {
				pos = pos.WithNotStmt()
			}
		case "body":
		case "sp":
			progs.add(obj.ANOP, e.pc, pos).Spadj = int32(e.value - depth)
			depth = e.value
		default:
			index, ok := pcdataTables[e.table]
			if !ok {
				fail("%s: the core named the unknown table %s", in.sym.Name, e.table)
			}
			p := progs.add(obj.APCDATA, e.pc, pos)
			p.From.SetConst(index)
			p.To.SetConst(e.value)
		}
		if i+1 == len(in.events) || in.events[i+1].pc != e.pc {
			instructions = append(instructions, progs.add(obj.AUNDEF, e.pc, pos))
			if e.pc == in.body {
				progs.last.Pos = pos.WithXlogue(src.PosPrologueEnd)
			}
		}
	}
	in.markInlinedCalls(&progs, instructions)
	if base.Flag.S != 0 {
		in.listInstructions(instructions, alloc)
	}
	// runtime.Callers reports the address after a mark, which must still be in this function.
	if len(in.info.InlMarks) > 0 {
		in.sym.P = append(in.sym.P, padding()...)
	}
	in.sym.Size = int64(len(in.sym.P))
}

// markInlinedCalls gives each inlined call that left code an address at the call's
// own position, where a traceback finds the caller's line. The address is never
// run, so a call with no such instruction gets one of padding after the code.
func (in *installer) markInlinedCalls(progs *progList, instructions []*obj.Prog) {
	firstAt := map[src.XPos]*obj.Prog{}
	for _, p := range slices.Backward(instructions) {
		firstAt[p.Pos.AtColumn1().WithIsStmt().WithXlogue(src.PosDefaultLogue)] = p
	}
	in.info.InlMarks = nil
	marked := map[int]bool{}
	for _, p := range instructions {
		call := base.Ctxt.PosTable.Pos(p.Pos).Base().InliningIndex()
		for ; call >= 0 && !marked[call]; call = base.Ctxt.InlTree.Parent(call) {
			marked[call] = true
			pos, ok := in.inlineMarks[call]
			if !ok {
				pos = base.Ctxt.InlTree.CallPos(call)
			}
			pos = pos.AtColumn1().WithIsStmt().WithXlogue(src.PosDefaultLogue)
			if firstAt[pos] == nil {
				firstAt[pos] = progs.add(obj.AUNDEF, int64(len(in.sym.P)), pos)
				in.sym.P = append(in.sym.P, padding()...)
			}
			in.info.AddInlMark(firstAt[pos], int32(call))
		}
	}
}

// padding is one instruction that traps.
func padding() []byte {
	if base.Ctxt.Arch.MinLC == 1 {
		return []byte{0xcc}
	}
	return make([]byte, base.Ctxt.Arch.MinLC)
}
