// Puts the core's reply into a function's symbol: code, relocations and function
// data. Go's object writer then treats the function like any other.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/objw"
	"cmd/compile/internal/reflectdata"
	"cmd/internal/obj"
	"cmd/internal/objabi"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	rtabi "internal/abi"
	"strconv"
	"strings"
	"sync"
)

type installer struct {
	*export
	sym      *obj.LSym
	info     *obj.FuncInfo
	funcdata map[int64]*obj.LSym
	objects  []stackObject
	events   []event
	lines    []event // those of them that change the position
	places   map[owner][]placeChange

	body             int64 // where a debugger stops at a call of the function
	instructionBytes int64 // constants follow
}

type stackObject struct {
	offset   int64
	variable *ir.Name
}

func install(j *job, alloc obj.ProgAlloc) {
	in := installer{export: j.exported, sym: j.fn.LSym, info: j.fn.LSym.Func(), funcdata: map[int64]*obj.LSym{},
		places: map[owner][]placeChange{}}
	// The empty body's description of the signature still holds; the rest does not.
	for p := in.info.Text; p != nil; p = p.Link {
		if p.As == obj.AFUNCDATA && (p.From.Offset == rtabi.FUNCDATA_ArgInfo || p.From.Offset == rtabi.FUNCDATA_WrapInfo) {
			in.funcdata[p.From.Offset] = p.To.Sym
		}
	}
	in.info.Args = in.info.Text.To.Val.(int32)
	for line := range strings.Lines(j.reply) {
		in.apply(strings.Fields(line))
	}
	in.writeStackObjects()
	in.findBody()
	in.writeTables(alloc)
	in.writeLocations()
}

func (in *installer) number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		fail("%s: bad reply from the core: %v", in.sym.Name, err)
	}
	return n
}

func (in *installer) bytes(text string) []byte {
	data, err := hex.DecodeString(text)
	if err != nil {
		fail("%s: bad reply from the core: %v", in.sym.Name, err)
	}
	return data
}

func (in *installer) apply(w []string) {
	switch w[0] {
	case "code":
		in.sym.P = in.bytes(w[1])
	case "instructions":
		in.instructionBytes = in.number(w[1])
	case "locals":
		size := in.number(w[1])
		checks.FrameFits(in.fn, size, int64(in.info.Args))
		in.info.Locals = int32(size)
		in.sym.Set(obj.AttrNoFrame, size == 0)
	case "align":
		in.info.Align = int32(in.number(w[1]))
	case "nosplit":
		in.sym.Set(obj.AttrNoSplit, true)
	case "leaf":
		in.sym.Set(obj.AttrLeaf, true)
	case "reloc":
		in.relocate(in.number(w[1]), in.number(w[2]), w[3], w[4], in.number(w[5]))
	case "at":
		in.events = append(in.events, event{in.number(w[1]), w[2], in.number(w[3])})
	case "place":
		of := owner{w[2][0], in.number(w[2][1:]), in.number(w[3])}
		in.places[of] = append(in.places[of], placeChange{in.number(w[1]), place{w[4], in.number(w[5])}})
	case "argmaps":
		in.info.GCArgs = base.Ctxt.GCLocalsSym(in.bytes(w[1]))
		in.funcdata[rtabi.FUNCDATA_ArgsPointerMaps] = in.info.GCArgs
	case "localmaps":
		in.info.GCLocals = markedMaps(in.bytes(w[1]), "llvm", in.fn)
		in.funcdata[rtabi.FUNCDATA_LocalsPointerMaps] = in.info.GCLocals
	case "savedargs":
		in.info.ArgLiveInfo = in.data(rtabi.FUNCDATA_ArgLiveInfo, ".argliveinfo", in.bytes(w[1]))
	case "object":
		in.objects = append(in.objects, stackObject{in.number(w[1]), in.variables.items[in.number(w[2])]})
	case "defers":
		distances := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(in.number(w[1]))), uint64(in.number(w[2])))
		in.info.OpenCodedDeferInfo = in.data(rtabi.FUNCDATA_OpenCodedDeferInfo, ".opendefer", distances)
	default:
		fail("%s: bad reply from the core: %q", in.sym.Name, w[0])
	}
}

// data makes or replaces one of the function's data symbols.
func (in *installer) data(index int64, suffix string, content []byte) *obj.LSym {
	s := base.Ctxt.Lookup(in.sym.Name + suffix)
	s.Set(obj.AttrContentAddressable, true)
	s.P, s.Size, s.R = content, int64(len(content)), nil
	in.funcdata[index] = s
	return s
}

func (in *installer) writeStackObjects() {
	if len(in.objects) == 0 {
		in.info.StackObjects = nil
		return
	}
	s := in.data(rtabi.FUNCDATA_StackObjects, ".stkobj", nil)
	in.info.StackObjects = s
	at := objw.Uintptr(s, 0, uint64(len(in.objects)))
	for _, object := range in.objects {
		t := object.variable.Type()
		mask, pointerBytes := reflectdata.GCSym(t, false)
		for _, field := range []int64{object.offset, t.Size(), pointerBytes} {
			at = objw.Uint32(s, at, uint32(field))
		}
		at = objw.SymPtrOff(s, at, mask)
	}
}

var relocationTypes = func() map[string]objabi.RelocType {
	byName := map[string]objabi.RelocType{}
	for _, t := range []objabi.RelocType{objabi.R_PCREL, objabi.R_CALL, objabi.R_CALLIND, objabi.R_TLS_LE,
		objabi.R_TLS_IE, objabi.R_CALLARM64, objabi.R_ADDRARM64, objabi.R_GOTPCREL, objabi.R_ARM64_GOTPCREL} {
		byName[t.String()] = t
	}
	return byName
}()

// helpers are the only symbols that the core may use without the export naming them.
var helpers = sync.OnceValue(func() map[string]*obj.LSym {
	byName := map[string]*obj.LSym{"none": nil}
	add := func(s *obj.LSym) { byName[s.Name] = s }
	for _, s := range []*obj.LSym{ir.Syms.Deferreturn, ir.Syms.Memequal, ir.Syms.Memmove, ir.Syms.PanicBounds,
		ir.Syms.WBMove, ir.Syms.WBZero, ir.Syms.WriteBarrier, ir.Syms.CgoCheckPtrWrite, ir.Syms.CgoCheckMemmove} {
		add(s)
	}
	for _, s := range ir.Syms.GCWriteBarrier {
		add(s)
	}
	add(base.PkgLinksym("runtime", "memclrNoHeapPointers", obj.ABIInternal))
	for _, variant := range []string{"", "c", "_noctxt"} {
		add(base.Ctxt.Lookup(fmt.Sprint("runtime.morestack", variant)))
	}
	return byName
})

func (in *installer) relocate(offset, size int64, kind, target string, addend int64) {
	r := obj.Reloc{Off: int32(offset), Siz: uint8(size), Type: relocationTypes[kind], Add: addend}
	if helper, ok := helpers()[target]; ok {
		r.Sym = helper
	} else if target == "self" {
		r.Sym = in.sym
	} else if target == "maymorestack" {
		r.Sym = base.Ctxt.LookupABI(base.Ctxt.Flag_maymorestack, in.sym.ABI())
	} else {
		r.Sym = in.symbols.items[in.number(target)]
	}
	if r.Type == 0 {
		fail("%s: the core asked for the unknown relocation %s", in.sym.Name, kind)
	}
	in.sym.AddRel(base.Ctxt, r)
}
