// The stock passes that follow the export see only an empty body, so whatever asks something of them is either done
// by the bridge or refused here by name. docs/compiler.md has the list.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ssa"
	"internal/buildcfg"
	"maps"
	"slices"
	"strings"
	"sync"
)

func refuse(what string) {
	fail("%s is not supported inside the LLVM scope; build without it, "+
		"or add -assay.off to the -gcflags of package %s, which leaves it to Go",
		what, base.Ctxt.Pkgpath)
}

var refuseUnsupportedModes = sync.OnceFunc(func() {
	debug := base.Debug
	modes := map[string]bool{
		"-spectre":                      base.Flag.Spectre != "",
		"-clobberdead":                  base.Flag.ClobberDead,
		"-clobberdeadreg":               base.Flag.ClobberDeadReg,
		"-live":                         base.Flag.Live != 0,
		"-json":                         base.Flag.JSON != "",
		"-d=softfloat":                  debug.SoftFloat != 0,
		"-d=nil":                        debug.Nil != 0,
		"-d=locationlists":              debug.LocationLists != 0,
		"-d=mergelocalsdumpfunc":        debug.MergeLocalsDumpFunc != "",
		"-d=mergelocalshash":            debug.MergeLocalsHash != "",
		"-d=mergelocalstrace":           debug.MergeLocalsTrace != 0,
		"-d=mergelocalshtrace":          debug.MergeLocalsHTrace != 0,
		"-d=ssa/genssa/dump":            len(ssa.GenssaDump) > 0,
		"GOEXPERIMENT=preemptibleloops": buildcfg.Experiment.PreemptibleLoops,
		"GOEXPERIMENT=simd":             buildcfg.Experiment.SIMD,
	}
	for _, mode := range slices.Sorted(maps.Keys(modes)) {
		if modes[mode] {
			refuse(mode)
		}
	}
	if pass := ssa.AssayUnservedPass(); pass != "" {
		refuse("-d=ssa/" + strings.ReplaceAll(pass, " ", "_"))
	}
})
