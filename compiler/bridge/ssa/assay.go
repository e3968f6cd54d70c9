// The bridge's foothold in package ssa: the point in the pipeline where a
// function is handed over, and the few private facts that the export needs.

package ssa

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmd/compile/internal/types"
	"internal/buildcfg"
	"slices"
)

// AssayTakeOver sees each function's generic SSA while calls and aggregates
// are still whole. When it returns true, the stock passes get an empty body.
var AssayTakeOver func(*Func) bool

// AssayWants reports whether the function will be taken over.
var AssayWants func(*ir.Func) bool

// The time of prove grows with the square of the blocks. Past this many, LLVM alone removes bounds checks.
const assayProveLimit = 2000

func init() {
	assayWrap("prove", func(f *Func, prove func(*Func)) {
		if len(f.Blocks) <= assayProveLimit || !AssayWants(f.fe.Func()) {
			assayHideUncheckedLengths(f)
			prove(f)
			assayWidenSliceMasks(f)
		}
	})
	for _, name := range []string{"opt", "middle opt"} {
		assayWrap(name, func(f *Func, rewrite func(*Func)) {
			assayForgetShapes(f)
			rewrite(f)
		})
	}
	assayWatchPasses()
	assayWrap("expand calls", func(f *Func, expand func(*Func)) {
		if AssayTakeOver(f) {
			assayEmpty(f)
		}
		expand(f)
	})
}

func assayPassNumber(name string) int {
	return slices.IndexFunc(passes[:], func(p pass) bool { return p.name == name })
}

func assayPass(name string) *pass { return &passes[assayPassNumber(name)] }

// AssayUnservedPass names a pass after the export of which -d=ssa asks more than to leave it out, or returns "".
func AssayUnservedPass() string {
	for _, p := range passes[assayPassNumber("expand calls"):] {
		prints := p.time || p.mem || p.stats != 0 || p.test != 0 || len(p.dump) > 0 || p.debug != 0 && p.name != "check bce"
		if prints || p.name == "insert resched checks" && !p.disabled {
			return p.name
		}
	}
	return ""
}

// AssayReportBoundsChecks serves -d=ssa/check_bce with the checks that reach LLVM.
func AssayReportBoundsChecks(f *Func) {
	if report := assayPass("check bce"); base.Flag.N == 0 && !report.disabled {
		current := f.pass
		f.pass = report
		checkbce(f)
		f.pass = current
	}
}

func assayWrap(name string, wrapper func(f *Func, stock func(*Func))) {
	if assayPassNumber(name) < 0 {
		return // AssayBreaches reports it
	}
	p := assayPass(name)
	stock := p.fn
	p.fn = func(f *Func) { wrapper(f, stock) }
}

func assayEmpty(f *Func) {
	entry := f.Entry
	at := slices.IndexFunc(entry.Values, func(v *Value) bool { return v.Op == OpInitMem })
	var mem *Value
	if at >= 0 {
		mem = entry.Values[at]
	} else {
		mem = entry.NewValue0(entry.Pos, OpInitMem, types.TypeMem)
	}
	// Otherwise the entry block's calls would stay alive and be compiled for nothing,
	// and phis that feed each other would have no value to become.
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v != mem {
				v.reset(OpUnknown)
				v.Type = types.TypeInvalid
			}
		}
	}
	for len(entry.Succs) > 0 {
		entry.removeEdge(0)
	}
	entry.resetWithControl(BlockExit, mem)
	entry.Likely = BranchUnknown
	f.Names, f.NamedValues, f.CloSlot = nil, map[LocalSlot][]*Value{}, nil
	deadcode(f)
}

// AssayTidy removes the dead values and blocks that earlier passes leave behind.
func AssayTidy(f *Func) {
	deadcode(f)
	// The front end may give a discarded value a temporary that no frame could hold, and count on its removal.
	oversized := func(n *ir.Name) bool { return n.Class == ir.PAUTO && n.Type().Size() > ir.MaxStackVarSize }
	if slices.ContainsFunc(f.fe.Func().Dcl, oversized) {
		elimDeadAutosGeneric(f)
		deadcode(f)
	}
}

// AssayCombine joins neighbouring narrow loads and stores while they still have
// the shapes that Go's libraries are written for. LLVM would take those apart first.
func AssayCombine(f *Func) {
	if base.Flag.N == 0 && !assayPass("memcombine").disabled {
		fuse(f, fuseTypePlain)
		memcombine(f)
		deadcode(f)
	}
}

// AssayOdds returns, by block, the front end's hints for branches, and where it gave
// none the stock compiler's guesses: that calls, returns and panics are the rarer way.
// A branch that enters or leaves a loop gets neither, since LLVM would read a trip count from it.
func AssayOdds(f *Func) (hints, guesses []BranchPrediction) {
	hints, guesses = make([]BranchPrediction, f.NumBlocks()), make([]BranchPrediction, f.NumBlocks())
	for _, b := range f.Blocks {
		hints[b.ID] = b.Likely
	}
	likelyadjust(f)
	loops := f.loopnest().b2l
	for _, b := range f.Blocks {
		if b.Kind != BlockIf || loops[b.Succs[0].b.ID] != loops[b.Succs[1].b.ID] {
			hints[b.ID] = BranchUnknown
		} else if hints[b.ID] == BranchUnknown {
			guesses[b.ID] = b.Likely
		}
	}
	return hints, guesses
}

// AssayBarriers returns the stock compiler's judgement of a Store, Move or
// Zero: whether it needs a write barrier, and if so for the overwritten pointer.
func AssayBarriers(f *Func) func(*Value) (needed, old bool) {
	if !f.fe.UseWriteBarrier() {
		return func(*Value) (bool, bool) { return false, false }
	}
	// The search for fresh objects knows calls only in their expanded spelling.
	var calls []*Value
	memoryAfter := make([]*Value, f.NumValues())
	for _, b := range f.Blocks {
		for _, v := range b.Values {
			if v.Op == OpStaticLECall {
				v.Op = OpStaticCall
				calls = append(calls, v)
			} else if v.Op == OpSelectN && v.Type.IsMemory() {
				memoryAfter[v.Args[0].ID] = v
			}
		}
	}
	zeroes := f.computeZeroMap(memoryAfter)
	for _, v := range calls {
		v.Op = OpStaticLECall
	}
	return func(v *Value) (bool, bool) {
		return needwb(v, zeroes), needWBdst(v.Args[0], v.MemoryArg(), zeroes)
	}
}

// AssayFusesFloats reports whether the stock compiler may fuse v, a sum or a product, with the other.
// On amd64 an operation that can take an operand from memory does that instead.
func AssayFusesFloats(v *Value) bool {
	for i, operand := range v.Args {
		if v.Block.Func.Config.arch == "amd64" && buildcfg.GOAMD64 >= 3 && operand.Op == OpLoad && canMergeLoadClobber(v, operand, v.Args[1-i]) {
			return false
		}
	}
	return v.Op == OpMul32F || v.Op == OpMul64F || v.Block.Func.useFMA(v)
}
