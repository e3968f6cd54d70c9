// Package assay is the bridge between Go's compiler and assay's core. It exports
// each function in scope, and installs the machine code and tables that come back.
// Its one decision about code is what to inline.
package assay

import (
	"cmd/compile/internal/ir"
	"cmd/compile/internal/ssa"
	"cmd/internal/obj"
	"cmd/internal/obj/arm64"
	"cmd/internal/obj/x86"
	"cmd/internal/src"
	"fmt"
	"os"
	"sync"
)

// Checks are the stock compiler's own, which the functions taken over must still pass.
type Checks struct {
	Call      func(from *ir.Func, to *obj.LSym, pos src.XPos)
	FrameFits func(fn *ir.Func, locals, args int64) bool
}

// A job follows one function from its SSA to its assembly.
type job struct {
	fn       *ir.Func
	exported *export // nil when the function is left to the native compiler
	reply    string
}

var (
	checks Checks
	jobs   sync.Map // *obj.LSym to *job

	sawStatements bool
)

// MendIntrinsics is package ssagen's, whose table of them is filled only after the command line is parsed.
var MendIntrinsics func()

// Start hooks the bridge into the compiler. It runs before the command line is parsed.
func Start(c Checks) {
	checks = c
	readSettings()
	ssa.AssayWants, ssa.AssayTakeOver, ssa.AssayWorksAround = wantsLLVM, takeOver, worksAround
	for _, arch := range []*obj.LinkArch{&x86.Linkamd64, &arm64.Linkarm64} {
		preprocess, assemble := arch.Preprocess, arch.Assemble
		arch.Preprocess = func(ctxt *obj.Link, s *obj.LSym, alloc obj.ProgAlloc) {
			j := jobFor(s)
			if j.exported == nil {
				markNative(j.fn)
				preprocess(ctxt, s, alloc)
			}
		}
		arch.Assemble = func(ctxt *obj.Link, s *obj.LSym, alloc obj.ProgAlloc) {
			j := jobFor(s)
			jobs.Delete(s)
			if j.exported == nil {
				assemble(ctxt, s, alloc)
			} else {
				install(j, alloc)
				if takesInventory() {
					addToInventory(j)
				}
			}
		}
	}
}

// BeforeCompiling runs once the package is read, and before any of its functions is compiled. Go's compiler must call it.
func BeforeCompiling() {
	sawStatements = true
	checkContract()
	MendIntrinsics()
	compileInOrderIfDiagnosed()
}

func jobFor(s *obj.LSym) *job {
	j, ok := jobs.Load(s)
	if !ok {
		fail("%s reached the assembler without passing the bridge", s.Name)
	}
	return j.(*job)
}

func takeOver(f *ssa.Func) bool {
	fn := f.Frontend().Func()
	j := &job{fn: fn}
	jobs.Store(fn.LSym, j)
	if !wantsLLVM(fn) {
		return false
	}
	if !sawStatements {
		needsPorting("its compiler does not call slice.Funcs")
	}
	requireCoreInCacheKey()
	refuseUnsupportedModes()
	if f.HTMLWriter != nil {
		refuse("GOSSAFUNC")
	}
	exported := exportFunction(f)
	// A frame that is too large ends the build with Go's own message.
	if checks.FrameFits(fn, exported.variableBytes, f.OwnAux.ArgWidth()) {
		j.exported = exported
		diagnose(fn.LSym.Name, exported)
		j.reply = core().compile(fn.LSym.Name, exported.text())
	}
	return true
}

// fail ends the compilation. Nothing in scope ever falls back to the native compiler.
func fail(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "assay: "+format+"\n", args...)
	os.Exit(2)
}
