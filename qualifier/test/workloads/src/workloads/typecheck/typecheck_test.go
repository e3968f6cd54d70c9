// The front half of a compiler: it parses and checks packages with all that they import.
package typecheck

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"testing"
	. "workloads/inputs"
)

func BenchmarkCheck(b *testing.B) {
	build.Default.CgoEnabled = false
	for b.Loop() {
		files := token.NewFileSet()
		file := Must(parser.ParseFile(files, "p.go", `package p; import "strings"; var V, _, _ = strings.Cut("", "")`, 0))
		checker := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
		checked := Must(checker.Check("p", files, []*ast.File{file}, nil))
		Want(b, checked.Scope().Lookup("V").Type().String(), "string")
	}
}
