// Keeps functions away from the faults of Go's SSA passes that ../../upstream/faults.json lists.

package ssa

import (
	"cmd/compile/internal/ir"
	"cmd/compile/internal/types"
)

// AssayWorksAround reports whether to avoid the named fault in this function.
var AssayWorksAround func(fault string, fn *ir.Func) bool

// assayForgetShapes takes the type from pointers whose type is only a shape, and says nothing of what they point to.
func assayForgetShapes(f *Func) {
	if !AssayWorksAround("generic-alias", f.fe.Func()) {
		return
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Type.IsPtr() && v.Type.IsShape() && v.Type.Elem().Kind() == types.TUINT8 {
				v.Type = types.Types[types.TUNSAFEPTR]
			}
		}
	}
}

// assayHideUncheckedLengths covers the length and capacity of each slice or string that is made in a block with a call,
// since the call may be what checks them. prove looks through no copy, and the next pass removes these.
func assayHideUncheckedLengths(f *Func) {
	if !AssayWorksAround("prove-later-fact", f.fe.Func()) {
		return
	}
	for _, b := range f.Blocks {
		calls := false
		for _, v := range b.Values {
			calls = calls || v.Op.IsCall()
		}
		for _, v := range b.Values {
			if !calls || v.Op != OpSliceMake && v.Op != OpStringMake {
				continue
			}
			copies := map[*Value]*Value{}
			for i, length := range v.Args {
				if i == 0 || assayIsNeverNegative(length) {
					continue
				}
				if copies[length] == nil {
					copies[length] = b.NewValue1(v.Pos.WithNotStmt(), OpCopy, length.Type, length)
				}
				v.SetArg(i, copies[length])
			}
		}
	}
}

func assayIsNeverNegative(v *Value) bool {
	return v.Op == OpConst64 && v.AuxInt >= 0 || v.Op == OpSliceLen || v.Op == OpSliceCap || v.Op == OpStringLen
}

// assayWidenSliceMasks gives each constant of 64 bits the operation of that size.
func assayWidenSliceMasks(f *Func) {
	if !AssayWorksAround("narrow-slice-mask", f.fe.Func()) {
		return
	}
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Op == OpConst32 && v.Type.Size() == 8 {
				v.Op = OpConst64
			}
		}
	}
}
