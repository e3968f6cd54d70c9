// Every Go function says who compiled it, in a mark that follows its stack maps
// in the same symbol. The runtime never reads past the maps, and the linker
// cannot part the mark from the code. objview/GoBinary.cpp reads it.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/internal/obj"
	"fmt"
	rtabi "internal/abi"
	"slices"
)

func markedMaps(maps []byte, compiler string, fn *ir.Func) *obj.LSym {
	kind := "user"
	if base.Flag.CompilingRuntime {
		kind = "runtime"
	}
	mark := fmt.Appendf(slices.Clip(maps), "assay/1 %s %s %s %s\x00", compiler, kind, base.Ctxt.Pkgpath, homePackage(fn))
	return base.Ctxt.GCLocalsSym(mark)
}

func markNative(fn *ir.Func) {
	info := fn.LSym.Func()
	info.GCLocals = markedMaps(info.GCLocals.P, "native", fn)
	for p := info.Text; p != nil; p = p.Link {
		if p.As == obj.AFUNCDATA && p.From.Offset == rtabi.FUNCDATA_LocalsPointerMaps {
			p.To.Sym = info.GCLocals
		}
	}
}
