// The bridge's foothold in package ssagen: it links the bridge in, and keeps
// alive the two checks that the stock compiler makes while it generates code.

package ssagen

import (
	"cmd/compile/internal/assay"
	"cmd/compile/internal/ir"
	"cmd/internal/obj"
	"cmd/internal/src"
)

func init() {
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
