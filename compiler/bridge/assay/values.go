// Writes a function's blocks and values. Operations keep Go's own names; only
// those whose meaning hangs on the compiler's data structures are spelled out here.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/reflectdata"
	"cmd/compile/internal/ssa"
	"cmd/compile/internal/types"
	"cmd/internal/obj"
	rtabi "internal/abi"
	"slices"
	"strconv"
)

func (e *export) write(tokens ...string) {
	for _, token := range tokens {
		if token != "" && token[0] != ' ' {
			e.body.WriteByte(' ')
		}
		e.body.WriteString(token)
	}
}

func integer[T int | int64](n T) string { return "#" + strconv.FormatInt(int64(n), 10) }

func (e *export) value(v *ssa.Value) string {
	n, _ := e.values.number(v)
	return "v" + strconv.Itoa(n)
}

func (e *export) block(b *ssa.Block) string {
	n, _ := e.blocks.number(b)
	return "b" + strconv.Itoa(n)
}

func (e *export) writeBlocks(order []scheduledBlock) {
	for _, b := range order {
		e.block(b.Block)
	}
	for _, b := range order {
		e.body.WriteString("block " + e.block(b.Block))
		for _, edge := range b.Preds {
			e.write(e.block(edge.Block()))
		}
		e.body.WriteByte('\n')
		// What follows a call of deferreturn is what the recovery code does.
		recovers := slices.IndexFunc(b.values, func(v *ssa.Value) bool {
			return v.Op == ssa.OpStaticLECall && v.Aux.(*ssa.AuxCall).Fn == ir.Syms.Deferreturn
		})
		returns := b.Pos
		if recovers >= 0 {
			if b.Kind != ssa.BlockRet {
				fail("%s: deferreturn is not followed by a return", e.fn.LSym.Name)
			}
			checks.Call(e.fn, ir.Syms.Deferreturn, b.values[recovers].Pos)
			calls := slices.DeleteFunc(slices.Clone(b.values[recovers+1:]), func(v *ssa.Value) bool { return v.Op != ssa.OpStaticLECall })
			if len(calls) > 0 {
				returns = calls[0].Pos
				e.recoveryCalls.Do(func() { e.declareCallsAfterRecovery(calls) })
			}
			b.values = b.values[:recovers]
		}
		statements := e.statementsOf(b)
		for _, v := range b.values {
			statements.before(v)
			e.writeValue(v)
			for _, home := range e.heapResults[v] {
				e.write(e.value(&ssa.Value{}), "= SetVariable void", e.position(v.Pos), e.variable(home), e.value(v))
				e.body.WriteByte('\n')
			}
		}
		statements.beforeEnd()
		if recovers >= 0 {
			e.write("end Deferred", e.position(returns))
		} else {
			e.writeEnd(b.Block)
		}
		e.body.WriteByte('\n')
	}
}

func (e *export) writeEnd(b *ssa.Block) {
	e.write("end", b.Kind.String(), e.position(b.Pos))
	switch b.Kind {
	case ssa.BlockIf, ssa.BlockJumpTable:
		e.write(e.value(b.Controls[0]))
	case ssa.BlockRet:
		e.writeArguments(b.Controls[0].Args)
	}
	for _, edge := range b.Succs {
		e.write(e.block(edge.Block()))
	}
	e.write(flagIf(e.hints[b.ID] == ssa.BranchLikely, "likely"), flagIf(e.hints[b.ID] == ssa.BranchUnlikely, "unlikely"))
	e.write(flagIf(e.guesses[b.ID] == ssa.BranchLikely, "often"), flagIf(e.guesses[b.ID] == ssa.BranchUnlikely, "seldom"))
}

func implied(v *ssa.Value) bool {
	return v.Type == types.TypeMem || v.Op == ssa.OpSB
}

func (e *export) writeArguments(args []*ssa.Value) {
	for _, arg := range args {
		if !implied(arg) {
			e.write(e.value(arg))
		}
	}
}

// Early releases of Go 1.26 have another name for an array of no size.
func operationName(v *ssa.Value) string {
	if name := v.Op.String(); name != "ArrayMake0" {
		return name
	}
	return "Empty"
}

func (e *export) writeValue(v *ssa.Value) {
	switch v.Op {
	case ssa.OpInlMark:
		e.inlineMarks[int(v.AuxInt)] = v.Pos
		return
	case ssa.OpSB, ssa.OpInitMem, ssa.OpVarDef, ssa.OpMakeResult:
		return
	case ssa.OpPhi, ssa.OpCopy, ssa.OpSelect1, ssa.OpSelectN:
		if v.Type.IsMemory() {
			return
		}
	}
	e.write(e.value(v), "=", operationName(v), e.typeName(v.Type), e.position(v.Pos), flagIf(e.watch.Follows(v), "shown"))
	args, number := v.Args, v.AuxInt
	switch aux := v.Aux.(type) {
	case *ssa.AuxCall:
		e.writeCall(v, aux)
		number = 0
	case *obj.LSym:
		e.write(e.symbol(aux))
	case *ir.Name:
		if v.Op == ssa.OpArg {
			number = int64(parameterIndex(e.inputs, aux))
		} else {
			e.write(e.variable(aux))
		}
	case *types.Type:
		e.write(e.typeName(aux))
		e.writeBarrier(v, aux)
	}
	switch v.Op {
	case ssa.OpAddr, ssa.OpLocalAddr:
		args = nil
	case ssa.OpPanicBounds:
		args, number = encodeBounds(v)
	case ssa.OpAdd32F, ssa.OpAdd64F, ssa.OpSub32F, ssa.OpSub64F, ssa.OpMul32F, ssa.OpMul64F:
		e.write(flagIf(ssa.AssayFusesFloats(v), "fuse"))
	case ssa.OpCvt32Fto32, ssa.OpCvt32Fto64, ssa.OpCvt64Fto32, ssa.OpCvt64Fto64:
		e.write(flagIf(base.ConvertHash.MatchPos(v.Pos, nil), "saturate"))
	}
	if number != 0 {
		e.write(integer(number))
	}
	e.writeArguments(args)
	e.body.WriteByte('\n')
}

func (e *export) writeCall(v *ssa.Value, call *ssa.AuxCall) {
	info := call.ABIInfo()
	e.write(e.signature(info), flagIf(info.Config().Which() == obj.ABI0, "abi0"))
	if call.Fn != nil {
		shallow := call.Fn == ir.Syms.Panicdivide || call.Fn == ir.Syms.Panicshift || call.Fn.Name == "runtime.panicwrap"
		e.write(e.symbol(call.Fn), flagIf(shallow, "shallow"))
		// On amd64 it is assembly that only returns. Elsewhere Go itself makes an instruction of the call.
		e.write(flagIf(call.Fn.Name == "runtime.publicationBarrier", "fence"))
	}
	checks.Call(e.fn, call.Fn, v.Pos)
}

func (e *export) writeBarrier(v *ssa.Value, t *types.Type) {
	needed, old := e.barrier(v)
	if !needed {
		return
	}
	e.fn.SetWBPos(v.Pos)
	e.write("!barrier")
	if v.Op == ssa.OpStore && t.Size() == 8 {
		e.write(flagIf(!old, "fresh"))
	} else if v.Op != ssa.OpStore {
		e.write(e.symbol(reflectdata.TypeLinksym(t)))
	}
}

// encodeBounds tells runtime.panicBounds where its operands are. Small constants
// are part of the code; the others go in the machine's first registers, in order.
func encodeBounds(v *ssa.Value) (operands []*ssa.Value, encoded int64) {
	var inRegister [2]bool
	var place [2]int
	for i, arg := range v.Args[:2] {
		if arg.Op == ssa.OpConst64 && arg.AuxInt >= 0 && arg.AuxInt <= rtabi.BoundsMaxConst {
			place[i] = int(arg.AuxInt)
		} else {
			inRegister[i], place[i] = true, len(operands)
			operands = append(operands, arg)
		}
	}
	code, signed := ssa.BoundsKind(v.AuxInt).Code()
	return operands, int64(rtabi.BoundsEncode(code, signed, inRegister[0], inRegister[1], place[0], place[1]))
}
