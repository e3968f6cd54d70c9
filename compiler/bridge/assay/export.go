// Writes a function's header and declarations in the exchange format of
// docs/compiler.md. Positions and symbols travel as numbers into tables that stay
// here, so a function that only moved in its file is still found in the cache.

package assay

import (
	"bytes"
	"cmd/compile/internal/abi"
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/compile/internal/types"
	"cmd/internal/obj"
	"cmd/internal/src"
	"fmt"
	"internal/buildcfg"
	"slices"
	"strings"
	"sync"
)

// A table numbers things in the order of their first use.
type table[T comparable] struct {
	items []T
	index map[T]int
}

func (t *table[T]) number(item T) (n int, fresh bool) {
	if n, ok := t.index[item]; ok {
		return n, false
	}
	if t.index == nil {
		t.index = map[T]int{}
	}
	t.index[item] = len(t.items)
	t.items = append(t.items, item)
	return len(t.items) - 1, true
}

type export struct {
	f                  *ssa.Func
	fn                 *ir.Func
	declarations, body bytes.Buffer

	typeNames  map[*types.Type]string
	shapes     table[string]
	signatures table[string]
	symbols    table[*obj.LSym]
	variables  table[*ir.Name]
	positions  table[src.XPos]
	values     table[*ssa.Value]
	blocks     table[*ssa.Block]

	barrier        func(*ssa.Value) (needed, old bool)
	hints, guesses []ssa.BranchPrediction // by block
	inlineMarks    map[int]src.XPos       // an inlined call's index to its position
	deferBits      *ir.Name
	heapResults    map[*ssa.Value][]*ir.Name // a pointer to the variables in which recovery looks for it
	variableBytes  int64
	recoveryCalls  sync.Once

	inputs   []abi.ABIParamAssignment
	declared []*ir.Name // Go's list of them loses all that the empty body does not use
	watch    *ssa.AssayWatch
	lastLine map[*ssa.Block]src.XPos // under -N, of the statement that is running at its end
}

func exportFunction(f *ssa.Func) *export {
	e := &export{f: f, fn: f.Frontend().Func(), typeNames: map[*types.Type]string{}, inlineMarks: map[int]src.XPos{}}
	e.declared, e.watch, e.lastLine = declaredVariables(f), ssa.AssayEndWatch(f), map[*ssa.Block]src.XPos{}
	ssa.AssayTidy(f)
	ssa.AssayCombine(f)
	e.watch.Settle()
	ssa.AssayReportBoundsChecks(f)
	e.hints, e.guesses = ssa.AssayOdds(f)
	e.findHeapResults()
	e.barrier = ssa.AssayBarriers(f)
	// Zero stands for no position, and one for the function's own.
	e.positions.number(src.NoXPos)
	e.position(e.fn.Pos())
	e.writeHeader()
	e.inputs = f.OwnAux.ABIInfo().InParams()
	e.signature(f.OwnAux.ABIInfo())
	order := schedule(f)
	if e.fn.HasDefer() && hasEffects(f) {
		e.declareRecovery(order[0].values)
	}
	e.writeBlocks(order)
	return e
}

func (e *export) text() []byte { return append(e.declarations.Bytes(), e.body.Bytes()...) }

func (e *export) declare(format string, args ...any) {
	fmt.Fprintf(&e.declarations, format+"\n", args...)
}

func flagIf(on bool, name string) string {
	if on {
		return " !" + name
	}
	return ""
}

// word makes one token of a name. Names only label things; numbers identify them.
func word(name string) string {
	const longest = 200
	return strings.Map(func(r rune) rune {
		if r <= ' ' || r == '"' || r == '\\' || r == 0x7f {
			return '_'
		}
		return r
	}, name[:min(len(name), longest)])
}

func (e *export) writeHeader() {
	s := e.fn.LSym
	level := 0
	if buildcfg.GOARCH == "amd64" {
		level = buildcfg.GOAMD64
	} else if buildcfg.GOARCH == "arm64" && buildcfg.GOARM64.LSE {
		level = 1
	}
	e.declare("assay-ssa 1")
	// The function cache knows a function by this text, and two releases of Go must not share its entries.
	e.declare("; %s", buildcfg.Version)
	e.declare("target %s %s #%d%s", buildcfg.GOOS, buildcfg.GOARCH, level, flagIf(base.Ctxt.Flag_shared, "shared"))
	e.declare("func %s%s", word(s.Name), flagIf(s.NoSplit(), "nosplit")+flagIf(s.NeedCtxt(), "context")+
		flagIf(s.CFunc(), "systemstack")+flagIf(s.ABI() == obj.ABI0, "abi0")+
		flagIf(base.Flag.CompilingRuntime, "runtime")+flagIf(e.fn.Pragma&ir.CgoUnsafeArgs != 0, "unsafeargs")+
		flagIf(isSecret(e.f), "secret")+flagIf(base.Flag.N != 0, "unoptimized")+flagIf(buildcfg.Experiment.CgoCheck2, "cgocheck")+
		flagIf(base.Ctxt.Flag_dynlink, "dynlink")+flagIf(base.Ctxt.Flag_maymorestack != "", "maymorestack")+
		flagIf(locatesVariables(e.fn), "shown"))
}

func (e *export) position(pos src.XPos) string {
	if !pos.IsKnown() {
		return "@0"
	}
	// A debugger finds the scope of an `if` or a `for` by the column.
	if base.Flag.N == 0 {
		pos = pos.AtColumn1()
	}
	n, _ := e.positions.number(pos.WithDefaultStmt())
	return fmt.Sprint("@", n)
}

func (e *export) symbol(s *obj.LSym) string {
	n, fresh := e.symbols.number(s)
	if fresh {
		e.declare("sym s%d %s%s", n, word(s.Name), flagIf(base.Ctxt.Flag_dynlink && s.Local(), "local"))
	}
	return fmt.Sprint("s", n)
}

func parameterIndex(list []abi.ABIParamAssignment, n *ir.Name) int {
	return slices.IndexFunc(list, func(p abi.ABIParamAssignment) bool { return p.Name == n })
}

func (e *export) variable(v *ir.Name) string {
	n, fresh := e.variables.number(v)
	if fresh {
		role, own := "", e.f.OwnAux.ABIInfo()
		switch {
		case v.Class == ir.PPARAM:
			role = fmt.Sprint(" !input #", parameterIndex(e.inputs, v))
		case v.Class == ir.PPARAMOUT:
			role = fmt.Sprint(" !result #", parameterIndex(own.OutParams(), v))
		case v.OpenDeferSlot():
			role = fmt.Sprint(" !deferslot #", v.FrameOffset())
		case v == e.deferBits:
			role = " !deferbits"
		default:
			e.variableBytes += v.Type().Size()
		}
		shown := flagIf(locatesVariables(e.fn) && isForDebugger(v), "shown")
		e.declare("var x%d %s %s%s%s", n, word(v.Sym().Name), e.typeName(v.Type()), shown, role)
	}
	return fmt.Sprint("x", n)
}

// signature records the decisions of Go's ABI allocator: for each value its
// registers, or none, and the offset of its home in the argument area.
func (e *export) signature(info *abi.ABIParamResultInfo) string {
	var text strings.Builder
	fmt.Fprintf(&text, "#%d", types.RoundUp(info.ArgWidth(), 8))
	for i, list := range [][]abi.ABIParamAssignment{info.InParams(), info.OutParams()} {
		for _, p := range list {
			home := int64(-1)
			if i == 0 || len(p.Registers) == 0 {
				home = p.FrameOffset(info)
			}
			fmt.Fprintf(&text, " %s %s #%d", []string{"in", "out"}[i], e.typeName(p.Type), home)
			for _, r := range p.Registers {
				if float := info.Config().FloatIndexFor(r); float >= 0 {
					fmt.Fprint(&text, " F", float)
				} else {
					fmt.Fprint(&text, " R", r)
				}
			}
		}
	}
	n, fresh := e.signatures.number(text.String())
	if fresh {
		e.declare("sig g%d %s", n, text.String())
	}
	return fmt.Sprint("g", n)
}
