// Follows the values of variables through Go's passes, which take aggregates apart and replace one value by another.

package ssa

import (
	"cmd/compile/internal/ir"
	"cmd/compile/internal/types"
	"cmd/internal/src"
	"math"
	"slices"
	"sync"
)

// An AssayScalar is one number or pointer of a variable's value. It is a part of Value, or a Constant, or a part of the
// parameter Input, or else lost.
type AssayScalar struct {
	At, Size int64 // in the variable

	Value    *Value
	Input    *ir.Name
	Offset   int64 // in either
	Constant *int64
}

// An AssayVariable has one value Always, or else one by line.
type AssayVariable struct {
	Always []AssayScalar
	byLine [][]AssayScalar
}

// An AssayWatch knows the variables of one function. A nil one knows none.
type AssayWatch struct {
	Variables map[*ir.Name]AssayVariable
	lines     map[src.XPos]int
	scalars   []*AssayScalar // those that still depend on a Value
}

var assayExpected, assayWatches sync.Map // by *ir.Func

// AssayExpectProbes has the function watched.
func AssayExpectProbes(fn *ir.Func, probes AssayProbes) { assayExpected.Store(fn, probes) }

// AssayEndWatch hands the watch over at the export.
func AssayEndWatch(f *Func) *AssayWatch {
	stored, _ := assayWatches.LoadAndDelete(f.fe.Func())
	watch, _ := stored.(*AssayWatch)
	return watch
}

// OnLine is nil where the variable's value is not known.
func (w *AssayWatch) OnLine(variable AssayVariable, pos src.XPos) []AssayScalar {
	if line, known := w.lines[assayLineOf(pos)]; known {
		return variable.byLine[line]
	}
	return nil
}

// Follows reports whether a variable holds v, or a part of it. The mark is a field that only Go's back end for
// WebAssembly uses. Go clears it when it frees the value, so another that takes its memory is not mistaken for it.
func (w *AssayWatch) Follows(v *Value) bool { return w != nil && v.OnWasmStack }

func assayWatchPasses() {
	first, last := assayPassNumber("early deadcode"), assayPassNumber("expand calls")
	for _, p := range passes[max(first, 0):max(last, first, 0)] {
		assayWrap(p.name, func(f *Func, run func(*Func)) {
			if probes, isNew := assayExpected.LoadAndDelete(f.fe.Func()); isNew && p.name == "early deadcode" {
				assayWatches.Store(f.fe.Func(), newAssayWatch(newAssayFlow(f, probes.(AssayProbes))))
			}
			if watch, isWatched := assayWatches.Load(f.fe.Func()); isWatched {
				watch.(*AssayWatch).during(p.name, f, run)
			} else {
				run(f)
			}
		})
	}
}

func newAssayWatch(flow *assayFlow) *AssayWatch {
	w := &AssayWatch{Variables: map[*ir.Name]AssayVariable{}, lines: flow.lines}
	work := 0
	for _, n := range flow.variables {
		known := map[*Value][]AssayScalar{nil: nil, assayMixed: nil}
		scalarsOf := func(v *Value) []AssayScalar {
			if _, isKnown := known[v]; !isKnown {
				known[v] = w.follow(v, n)
			}
			return known[v]
		}
		if values := flow.assigned[n]; len(values) == 1 {
			w.Variables[n] = AssayVariable{Always: scalarsOf(values[0])}
		} else if work += flow.size; work <= assayLineWork {
			var byLine [][]AssayScalar
			for _, v := range flow.valuesByLine(n) {
				byLine = append(byLine, scalarsOf(v))
			}
			w.Variables[n] = AssayVariable{byLine: byLine}
		}
	}
	w.Settle()
	return w
}

// AssayScalarsOf lays a small type out.
func AssayScalarsOf(t *types.Type, at int64) (scalars []AssayScalar) {
	switch {
	case t.IsStruct():
		for _, field := range t.Fields() {
			scalars = append(scalars, AssayScalarsOf(field.Type, at+field.Offset)...)
		}
	case t.IsArray():
		for i := int64(0); i < t.NumElem() && t.Size() > 0; i++ {
			scalars = append(scalars, AssayScalarsOf(t.Elem(), at+i*t.Elem().Size())...)
		}
	default:
		size := min(t.Size(), 8)
		if t.IsComplex() {
			size = t.Size() / 2
		}
		for offset := at; offset < at+t.Size(); offset += size {
			scalars = append(scalars, AssayScalar{At: offset, Size: size, Offset: offset})
		}
	}
	return scalars
}

func (w *AssayWatch) follow(v *Value, n *ir.Name) []AssayScalar {
	t := n.Type()
	if n.Heapaddr != nil {
		t = n.Heapaddr.Type()
	}
	scalars := AssayScalarsOf(t, 0)
	for i := range scalars {
		scalars[i].Value, v.OnWasmStack = v, true
		w.scalars = append(w.scalars, &scalars[i])
	}
	return scalars
}

func (w *AssayWatch) during(pass string, f *Func, run func(*Func)) {
	switch pass {
	case "opt", "middle opt", "generic cse":
		// These give a value's users another value, so the watch is one of them for that long.
		user := f.Entry.NewValue0(src.NoXPos, OpUnknown, types.TypeInvalid)
		user.Uses = 1
		for _, s := range w.scalars {
			user.AddArg(s.Value)
		}
		run(f)
		for i, s := range w.scalars {
			s.Value, user.Args[i].OnWasmStack = user.Args[i], true
		}
		user.Uses = 0
		user.resetArgs()
		f.Entry.Values = slices.DeleteFunc(f.Entry.Values, func(v *Value) bool { return v == user })
		f.freeValue(user)
	case "prove":
		// Some releases turn a loop's counter round, so that it holds other numbers.
		steps := map[*Value]Op{}
		for _, s := range w.scalars {
			if s.Value.Op == OpPhi {
				for _, step := range s.Value.Args {
					steps[step] = step.Op
				}
			}
		}
		run(f)
		for step, before := range steps {
			if step.Op != before && slices.Contains([]Op{OpSub8, OpSub16, OpSub32, OpSub64}, step.Op) {
				step.OnWasmStack, step.Args[0].OnWasmStack = false, false
			}
		}
	default:
		run(f)
	}
	w.Settle()
}

// Settle must follow whatever changes the function.
func (w *AssayWatch) Settle() {
	if w == nil {
		return
	}
	w.scalars = slices.DeleteFunc(w.scalars, func(s *AssayScalar) bool { return !s.isAlive() })
	for _, s := range w.scalars {
		s.Value.OnWasmStack = false
	}
	w.scalars = slices.DeleteFunc(w.scalars, func(s *AssayScalar) bool {
		for s.Value != nil && s.stepBack() {
		}
		return s.Value == nil
	})
	for _, s := range w.scalars {
		s.Value.OnWasmStack = true
	}
}

func (s *AssayScalar) isAlive() bool {
	if !s.Value.OnWasmStack || s.Value.Op == OpInvalid || s.Value.Op == OpUnknown {
		s.Value = nil
	}
	return s.Value != nil
}

// stepBack goes to the operand that has the scalar, if the value only passes it on.
func (s *AssayScalar) stepBack() bool {
	v := s.Value
	constant := func(bits int64) { s.Value, s.Constant = nil, &bits }
	switch v.Op {
	case OpCopy, OpNilCheck, OpArrayMake1, OpArraySelect, OpStringPtr, OpSlicePtr, OpSlicePtrUnchecked, OpITab, OpComplexReal:
		s.Value = v.Args[0]
	case OpStringLen, OpSliceLen, OpIData:
		s.Value, s.Offset = v.Args[0], s.Offset+8
	case OpSliceCap:
		s.Value, s.Offset = v.Args[0], s.Offset+16
	case OpComplexImag:
		s.Value, s.Offset = v.Args[0], s.Offset+s.Size
	case OpStructSelect:
		// A struct of one pointer may have been replaced by that pointer.
		if s.Value = v.Args[0]; s.Value.Type.IsStruct() && s.Value.Type.Size() > v.Type.Size() {
			s.Offset += s.Value.Type.FieldOff(int(v.AuxInt))
		}
	case OpStringMake, OpSliceMake, OpIMake, OpComplexMake:
		s.Value, s.Offset = v.Args[s.Offset/s.Size], 0
	case OpStructMake:
		i := slices.IndexFunc(v.Type.Fields(), func(f *types.Field) bool { return s.Offset < f.Offset+f.Type.Size() })
		s.Value, s.Offset = v.Args[i], s.Offset-v.Type.FieldOff(i)
	case OpArg:
		s.Value, s.Input, s.Offset = nil, v.Aux.(*ir.Name), s.Offset+v.AuxInt
	case OpConstNil, OpConstSlice, OpConstInterface:
		constant(0)
	case OpConstBool, OpConst8, OpConst16, OpConst32, OpConst64, OpConst64F:
		constant(v.AuxInt)
	case OpConst32F:
		constant(int64(math.Float32bits(float32(v.AuxFloat()))))
	default:
		return false
	}
	return true
}
