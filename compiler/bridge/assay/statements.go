// Under -N each line starts with an instruction that does nothing, and that nothing moves past. A debugger stops only
// there, so it finds all that the lines before have stored, and nothing of this one's.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/internal/src"
	"fmt"
	"slices"
)

// statements marks those of one block.
type statements struct {
	*export
	block *ssa.Block
	// The values of the entry block that have yet to put parameters and captured variables in their places.
	prologue []*ssa.Value
}

func touchesMemory(v *ssa.Value) bool {
	isBookkeeping := v.Op == ssa.OpVarDef || v.Op == ssa.OpVarLive || v.Op == ssa.OpLocalAddr || v.Op == ssa.OpMakeResult ||
		v.Op == ssa.OpSelectN || v.Op == ssa.OpCopy
	return !isBookkeeping && memoryInput(v) != nil && v.Pos.IsKnown()
}

func (e *export) signatureEnd() src.XPos {
	end := e.fn.Pos()
	for _, n := range e.declared {
		if (n.Class == ir.PPARAM || n.Class == ir.PPARAMOUT) && n.Pos().SameFile(end) && n.Pos().After(end) {
			end = n.Pos()
		}
	}
	return end
}

// statementsOf gives nil in optimised code. A block goes on with a statement if all ways into it are in that one.
func (e *export) statementsOf(b scheduledBlock) *statements {
	if base.Flag.N == 0 {
		return nil
	}
	s := &statements{export: e, block: b.Block}
	if len(b.Preds) > 0 {
		line := e.lastLine[b.Preds[0].Block()]
		if !slices.ContainsFunc(b.Preds, func(edge ssa.Edge) bool { return e.lastLine[edge.Block()] != line }) {
			e.lastLine[b.Block] = line
		}
		return s
	}
	signatureEnd := e.signatureEnd()
	s.prologue = b.values
	isOfBody := func(v *ssa.Value) bool {
		return touchesMemory(v) && v.Pos.WithDefaultStmt().After(signatureEnd.WithDefaultStmt())
	}
	if body := slices.IndexFunc(b.values, isOfBody); body >= 0 {
		s.prologue = b.values[:body]
	}
	return s
}

func (s *statements) before(v *ssa.Value) {
	if s != nil && len(s.prologue) > 0 {
		s.prologue = s.prologue[1:]
	} else if s != nil && touchesMemory(v) {
		s.start(v.Pos)
	}
}

func (s *statements) beforeEnd() {
	if s == nil {
		return
	}
	s.endPrologue()
	if end := s.block; end.Pos.IsKnown() && (end.Kind != ssa.BlockPlain || end.Pos.IsStmt() == src.PosIsStmt) {
		s.start(end.Pos)
	}
}

func (s *statements) endPrologue() {
	if len(s.block.Preds) == 0 && !s.lastLine[s.block].IsKnown() {
		s.mark(s.fn.Pos())
	}
}

func (s *statements) start(pos src.XPos) {
	if s.endPrologue(); !s.lastLine[s.block].SameFileAndLine(pos) {
		s.mark(pos)
	}
}

func (s *statements) mark(pos src.XPos) {
	s.lastLine[s.block] = pos.AtColumn1().WithDefaultStmt()
	n, _ := s.positions.number(pos.WithIsStmt())
	s.write(s.value(&ssa.Value{}), "= Statement void", fmt.Sprint("@", n))
	s.body.WriteByte('\n')
}

// findBody takes the core's word for where the prologue ends, or under -N the function's own statement.
func (in *installer) findBody() {
	for _, e := range in.events {
		if e.table == "body" {
			in.body = e.pc
		} else if e.table == "pos" && in.positions.items[e.value].IsStmt() == src.PosIsStmt {
			in.body = e.pc
			return
		}
	}
}
