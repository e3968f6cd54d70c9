// The core needs only the layout of a Go type: its scalars, their offsets, and
// which of them the collector follows. Types with one layout share one name.

package assay

import (
	"cmd/compile/internal/ssa"
	"cmd/compile/internal/types"
	"fmt"
	"strings"
)

func (e *export) typeName(t *types.Type) string {
	name, ok := e.typeNames[t]
	if !ok {
		name = e.describe(t)
		e.typeNames[t] = name
	}
	return name
}

func pointerWord(t *types.Type) string {
	if t.HasPointers() {
		return "ptr"
	}
	return "i64"
}

func (e *export) describe(t *types.Type) string {
	var kind, members string
	switch {
	case t == types.TypeInt128:
		return "v128"
	case t.IsMemory(), t.IsVoid(), t.IsTuple(), t.IsResults():
		return "void"
	case t.IsInteger(), t.IsBoolean():
		return fmt.Sprint("i", 8*t.Size())
	case t.IsFloat():
		return fmt.Sprint("f", 8*t.Size())
	case t.IsPtrShaped():
		return pointerWord(t)
	case t.IsComplex():
		kind, members = "struct", fmt.Sprintf(" #0 f%[1]d #%[2]d f%[1]d", 4*t.Size(), t.Size()/2)
	case t.IsString():
		kind, members = "struct", " #0 ptr #8 len"
	case t.IsSlice():
		kind, members = "struct", " #0 "+pointerWord(t)+" #8 len #16 len"
	case t.IsInterface():
		// The first word points at a type or a method table, and is never followed.
		kind, members = "struct", " #0 i64 #8 ptr"
	case t.IsArray():
		kind, members = "array", fmt.Sprintf(" #%d %s", t.NumElem(), e.typeName(t.Elem()))
	case t.IsStruct() && !t.IsSIMD():
		var fields strings.Builder
		for _, field := range t.Fields() {
			fmt.Fprintf(&fields, " #%d %s", field.Offset, e.typeName(field.Type))
		}
		kind, members = "struct", fields.String()
	default:
		fail("%s: cannot export the type %v", e.fn.LSym.Name, t)
	}
	shape := fmt.Sprintf("%s #%d #%d%s%s", kind, t.Size(), t.Alignment(), flagIf(!ssa.CanSSA(t), "wide"), members)
	n, fresh := e.shapes.number(shape)
	if fresh {
		e.declare("type t%d %s", n, shape)
	}
	return fmt.Sprint("t", n)
}
