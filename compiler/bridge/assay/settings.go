// Settings come from the environment, so that a test that starts the go command
// inherits them. Go's build cache knows a compiler only by its -V=full line, so
// everything that changes code goes into that line.

package assay

import (
	"cmd/compile/internal/base"
	"cmd/compile/internal/ir"
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"internal/buildcfg"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
)

var settings struct {
	self, core string
	scope      string
	packages   []string
	native     []string

	// These come from -gcflags, which Go's cache keys by package.
	only     []string
	off      bool
	coreArgs []string
}

func listFrom(variable string) []string {
	list := strings.FieldsFunc(os.Getenv(variable), func(r rune) bool { return r == '\n' || r == '\r' })
	slices.Sort(list)
	return list
}

// readScope runs once the command line is parsed, so that -env can set a variable for one package.
var readScope = sync.OnceFunc(func() {
	settings.scope = cmp.Or(os.Getenv("ASSAY_SCOPE"), "closure")
	settings.native = listFrom("ASSAY_NATIVE")
	switch settings.scope {
	case "package":
		settings.packages = listFrom("ASSAY_PACKAGES")
	case "no-runtime", "closure":
	default:
		fail("ASSAY_SCOPE is %q; use package, no-runtime, closure or stock", settings.scope)
	}
})

func readSettings() {
	self, err := os.Executable()
	if err != nil {
		fail("cannot find the compiler's own file: %v", err)
	}
	settings.self = self
	settings.core = filepath.Join(filepath.Dir(self), "../../../../bin/assay-core")
	if os.Getenv("ASSAY_SCOPE") == "" {
		adoptSettingsOfRun()
	}
	// Go asks for the version once, also if it then builds for two platforms.
	asksVersion := slices.Equal(os.Args[1:], []string{"-V=full"})
	if os.Getenv("ASSAY_SCOPE") == "stock" || !asksVersion && isForeignBuildOfTest() {
		stock := filepath.Join(filepath.Dir(self), "compile-stock")
		fail("cannot run %s: %v", stock, syscall.Exec(stock, os.Args, os.Environ()))
	}
	if asksVersion {
		readScope()
		printVersion()
		os.Exit(0)
	}
	appendTo := func(list *[]string) func(string) error {
		return func(value string) error { *list = append(*list, value); return nil }
	}
	flag.BoolVar(&settings.off, "assay.off", false, "leave this package to the native compiler")
	flag.Func("assay.only", "leave all but the named `function`s to the native compiler", appendTo(&settings.only))
	flag.Func("assay.core", "pass an `option` to assay-core", appendTo(&settings.coreArgs))
	limit := func(option string) func(string) error {
		return func(value string) error {
			count, function, _ := strings.Cut(value, ":")
			settings.coreArgs = append(settings.coreArgs, option+"="+count+":"+word(function))
			return nil
		}
	}
	flag.Func("assay.passes", "for `N:function`, run only the first N optional IR passes", limit("--pass-limit"))
	flag.Func("assay.steps", "for `N:function`, take only the first N optional steps of code generation", limit("--step-limit"))
	flag.Func("assay.flags", "read more of these flags from `file`, one name=value a line", func(file string) error {
		text, err := os.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
			err = cmp.Or(err, flag.Set("assay."+name, value))
		}
		return err
	})
}

// What LLVM does not compile need not be compiled again when LLVM changes. So a caller that names the packages in scope by
// flags may name the core there too, and keep it out of the line that Go's cache applies to all packages.
func coreIsInFlags() bool { return os.Getenv("ASSAY_CORE_IN_FLAGS") != "" }

var requireCoreInCacheKey = sync.OnceFunc(func() {
	if coreIsInFlags() && !slices.ContainsFunc(os.Args, func(arg string) bool { return strings.HasPrefix(arg, "-env=ASSAY_CORE=") }) {
		fail("with ASSAY_CORE_IN_FLAGS, a package in scope needs the flag -env=ASSAY_CORE=IDENTITY")
	}
})

func identityOfCore() []byte {
	if coreIsInFlags() {
		return nil
	}
	ask := exec.Command(settings.core, "identity")
	ask.Stderr = os.Stderr
	identity, err := ask.Output()
	if err != nil {
		fail("cannot run %s: %v", settings.core, err)
	}
	return identity
}

func printVersion() {
	bridge, err := os.ReadFile(settings.self)
	if err != nil {
		fail("%v", err)
	}
	hash := sha256.New()
	hash.Write(bridge)
	fmt.Fprintf(hash, "%q %q %q %q %t", identityOfCore(), settings.scope, settings.packages, settings.native, takesInventory())
	if llvmArguments().diagnostic != nil {
		fmt.Fprintf(hash, "%q", llvmArguments().functions)
	}
	// Kept stages are a product of compiling, so a cached package would leave none.
	if keep := os.Getenv("ASSAY_KEEP"); keep != "" {
		fmt.Fprintf(hash, "%q %q %q", keep, listFrom("ASSAY_KEEP_PACKAGES"), os.Getenv("ASSAY_KEEP_FUNCTION"))
	}
	fmt.Printf("compile version %s X:%s assay=%x\n", buildcfg.Version, buildcfg.Experiment.String(), hash.Sum(nil)[:16])
}

// homePackage differs from the package being compiled for instances of generic functions.
func homePackage(fn *ir.Func) string {
	if path := fn.Sym().Pkg.Path; path != "" {
		return path
	}
	return base.Ctxt.Pkgpath
}

func listed(path string) bool {
	return path == "main" && len(settings.packages) > 0 || slices.Contains(settings.packages, path) ||
		slices.Contains(settings.packages, strings.TrimSuffix(path, "_test"))
}

func wantsLLVM(fn *ir.Func) bool {
	return inScope(fn) && !settings.off && !namedNative(fn) && (settings.only == nil || slices.Contains(settings.only, fn.Linksym().Name))
}

func namedNative(fn *ir.Func) bool {
	readScope()
	return len(settings.native) > 0 && slices.Contains(settings.native, fn.Linksym().Name)
}

func inScope(fn *ir.Func) bool {
	readScope()
	switch settings.scope {
	case "package":
		return listed(base.Ctxt.Pkgpath) || listed(homePackage(fn))
	case "no-runtime":
		return !base.Flag.CompilingRuntime
	}
	return true
}
