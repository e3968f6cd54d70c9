// The inspector drives gdb through builds of one program, and holds each variable against the first build, which is
// stock Go's with -N -l. All that is shown at a stop must fit one moment of that build on the same line.
//
// Usage: inspector SOURCE REFERENCE BUILD...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type declaration struct {
	name     string
	from, to int
}

// An outline has the lines of the source that matter.
type outline struct {
	declarations      []declaration
	signatures, loops map[int]bool
}

func outlineOf(source string) outline {
	files := token.NewFileSet()
	o := outline{signatures: map[int]bool{}, loops: map[int]bool{}}
	for _, top := range must(parser.ParseFile(files, source, nil, 0)).Decls {
		ast.Inspect(top, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Ident:
				if n.Obj != nil && n.Obj.Kind == ast.Var && n.Obj.Pos() == n.Pos() {
					o.declarations = append(o.declarations, declaration{n.Name, files.Position(n.Pos()).Line, files.Position(top.End()).Line})
				}
			case *ast.FuncType:
				o.signatures[files.Position(n.Pos()).Line] = true
			case *ast.ForStmt:
				o.loops[files.Position(n.Pos()).Line] = true
			}
			return true
		})
	}
	return o
}

// hasValue is false up to the line that declares the variable, and in a function's first line, where the frame is not
// made yet.
func (o outline) hasValue(name string, line int) bool {
	return !o.signatures[line] &&
		slices.ContainsFunc(o.declarations, func(d declaration) bool { return d.name == name && d.from < line && line <= d.to })
}

// differences names what is shown otherwise than at that moment of the reference.
func differences(shown, moment stop) (found []string) {
	for _, name := range slices.Sorted(maps.Keys(shown.variables)) {
		if expected, isKnown := moment.variables[name]; isKnown && expected != shown.variables[name] {
			found = append(found, fmt.Sprintf("%s = %s, not %s", name, shown.variables[name], expected))
		}
	}
	return found
}

func main() {
	source := must(filepath.Abs(os.Args[1]))
	lines := outlineOf(source)
	stopsOf := func(program string) []stop {
		stops := walk(program, source, program == os.Args[2])
		for _, s := range stops {
			maps.DeleteFunc(s.variables, func(name, _ string) bool { return !lines.hasValue(name, s.line) })
		}
		return stops
	}
	moments := map[int][]stop{}
	for _, s := range stopsOf(os.Args[2]) {
		moments[s.line] = append(moments[s.line], s)
	}
	// Optimised code may begin a round before the loop's test.
	for head := range lines.loops {
		moments[head+1] = append(moments[head+1], moments[head]...)
	}
	for _, program := range os.Args[3:] {
		visible, inScope, values := 0, 0, 0
		counted, wrong := map[int]bool{}, map[string]bool{}
		for _, s := range stopsOf(program) {
			if len(moments[s.line]) == 0 {
				continue
			}
			nearest := slices.MinFunc(moments[s.line], func(a, b stop) int { return len(differences(s, a)) - len(differences(s, b)) })
			for _, difference := range differences(s, nearest) {
				wrong[fmt.Sprintf("  line %d: %s\n", s.line, difference)] = true
			}
			values += len(s.variables)
			// The share is of the first stop on each line.
			if !s.isCaller && !counted[s.line] {
				counted[s.line] = true
				for name := range moments[s.line][0].variables {
					if inScope++; s.variables[name] != "" {
						visible++
					} else if os.Getenv("LIST_HIDDEN") != "" {
						fmt.Printf("  line %d: %s is hidden\n", s.line, name)
					}
				}
			}
		}
		fmt.Printf("%s: %d of %d values wrong; %d%% of %d variables visible on %d lines\n%s", filepath.Base(program), len(wrong), values,
			100*visible/inScope, inScope, len(counted), strings.Join(slices.Sorted(maps.Keys(wrong)), ""))
	}
}
