// The bridge's foothold in package ssagen: it links the bridge in, keeps alive the two checks that
// the stock compiler makes while it generates code, and mends the types of some intrinsics.

package ssagen

import (
	"cmd/compile/internal/assay"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/compile/internal/types"
	"cmd/internal/obj"
	"cmd/internal/src"
	"cmd/internal/sys"
)

func init() {
	assay.MendIntrinsics = assayTypeReversals
	assay.Start(assay.Checks{
		Call: func(from *ir.Func, to *obj.LSym, pos src.XPos) {
			if nowritebarrierrecCheck != nil {
				nowritebarrierrecCheck.recordCall(from, to, pos)
			}
		},
		FrameFits: func(fn *ir.Func, locals, args int64) bool {
			if locals < maxStackSize && args < maxStackSize {
				return true
			}
			largeStackFramesMu.Lock()
			defer largeStackFramesMu.Unlock()
			largeStackFrames = append(largeStackFrames, largeStack{locals: locals, args: args, pos: fn.Pos()})
			return false
		},
	})
}

// assayTypeReversals must act as the value is made: Go takes each operation's type from its operand's, and decides by
// that type whether an index needs widening.
func assayTypeReversals() {
	for name, kind := range map[string]types.Kind{"Reverse8": types.TUINT8, "Reverse16": types.TUINT16,
		"Reverse32": types.TUINT32, "Reverse64": types.TUINT64, "Reverse": types.TUINT} {
		key := intrinsicKey{sys.ArchARM64, "math/bits", name}
		build := intrinsics[key]
		intrinsics[key] = func(s *state, call *ir.CallExpr, args []*ssa.Value) *ssa.Value {
			reversed := build(s, call, args)
			if ssa.AssayWorksAround("mistyped-reversal", s.curfn) {
				reversed.Type = types.Types[kind]
			}
			return reversed
		}
	}
}
