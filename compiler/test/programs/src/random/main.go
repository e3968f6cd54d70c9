// Writes random programs whose behaviour Go's specification fixes. One binary runs them all, with a line for each.
//
// Usage: random FIRST-SEED COUNT FOLDER
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }

func (g *generator) note(t, value string) {
	if strings.HasPrefix(t, "float") {
		value = "Whole(float64(" + value + "))"
	}
	g.line("Note(uint64(%s))", value)
}

func (g *generator) block(depth int) {
	for range 1 + g.IntN(3) {
		g.statement(depth)
	}
}

func (g *generator) aggregates() {
	g.line("%s", g.pick("*p = r", "r = *p", "a = r.row", "p.row, a = a, p.row", "p = &r", "p = &"+g.prefix+"global",
		"r, "+g.prefix+"global = "+g.prefix+"global, r", "r.next = p", "if p.next != nil || v_int8 < 0 { p = p.next }",
		"s = append(s[:len(s):len(s)], v_int32)", "s = a[:]", "copy(s, r.row[1:])", "clear(s[2:])",
		"s = s[:"+g.index(1)+"+2]", "t = t["+g.index(1)+":] + string(rune(v_uint16))", "r.text, t = t, r.text+\"pqrs\""))
}

func (g *generator) statement(depth int) {
	t, choice := g.pick(numbers...), g.IntN(16)
	if depth == 0 {
		choice %= 9
	}
	switch choice {
	case 0, 1, 2, 3:
		// The order of two panics in one statement is not fixed, so the value comes first.
		g.line("{ x := %s; %s = x }", g.value(t, 3), g.place(t, 1))
	case 4, 5:
		g.note(t, g.value(t, 3))
	case 6, 7:
		g.aggregates()
	case 8:
		if len(g.functions) > 0 {
			f := g.functions[g.IntN(len(g.functions))]
			g.line("{ x := %s; v_%s, r = %s(x, r, %s) }", g.value(f.input, 2), f.result, f.name, g.pick("p", "&r"))
		}
	case 9, 10:
		g.line("if %s {", g.condition(2))
		g.block(depth - 1)
		g.line("%s} else {", g.pick("", "", "", "", "return;", "panic(v_uint64);"))
		g.block(depth - 1)
		g.line("}")
	case 11:
		g.line("for i := range %s { v_int32 += int32(i)", g.pick("3", "s", "a", "t", "v_uint8 & 7"))
		g.block(depth - 1)
		g.line("}")
	case 12:
		g.line("switch %s & 15 {", g.value(g.pick(integers...), 2))
		for _, label := range g.Perm(16)[:2+g.IntN(8)] {
			g.line("case %d:", label)
			g.statement(0)
		}
		g.line("}")
	case 13:
		g.line("defer func(early %s) {", t)
		g.note(t, "early")
		g.block(0)
		g.line("}(%s)", g.value(t, 2))
	default:
		g.line("func() { defer func() { Caught(recover()) }()")
		g.block(depth - 1)
		g.line("}()")
	}
}

func (g *generator) function(number int) {
	f := function{fmt.Sprint(g.prefix, "f", number), g.pick(numbers...), g.pick(numbers...)}
	g.line("func %s(in %s, from %srecord, p *%[3]srecord) (out %s, r %[3]srecord) {", f.name, f.input, g.prefix, f.result)
	g.line(`r = from; a := [4]int32{1, -2, %s}; s := []int32{5, 6, 7, %s}; t := "random text"`, g.edge("int32"), g.edge("int32"))
	for i, t := range numbers {
		g.line("v_%s := %[1]s(%s) + %sinputs.v%d", t, g.edge(t), g.prefix, i)
	}
	g.line("v_%s = in", f.input)
	if g.IntN(4) > 0 {
		g.line("defer func() { if Caught(recover()) { out = %s; r.row[0]++ } }()", g.edge(f.result))
	}
	for range 3 {
		g.block(2)
	}
	for _, t := range numbers {
		g.note(t, "v_"+t)
	}
	g.line("Note(uint64(len(s) + len(t) + int(a[1]) + int(r.row[2])))\nreturn v_%s, r\n}", f.result)
	g.functions = append(g.functions, f)
}

func program(seed int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), prefix: fmt.Sprint("p", seed, "_")}
	g.line("package main\nimport . \"programs/trace\"\nvar %sinputs struct {", g.prefix)
	for i, t := range numbers {
		g.line("v%d %s", i, t)
	}
	g.line("}\nvar %sglobal %[1]srecord\ntype %[1]srecord struct { next *%[1]srecord", g.prefix)
	for i := range 1 + g.IntN(5) {
		g.fields = append(g.fields, g.pick(numbers...))
		g.line("f%d %s", i, g.fields[i])
	}
	g.line("row [4]int32; text string }")
	for number := range 3 {
		g.function(number)
	}
	g.line("func %smain() { var r %[1]srecord", g.prefix)
	for range 4 {
		for i, t := range numbers {
			g.line("%sinputs.v%d = %s", g.prefix, i, g.pick("0", g.edge(t)))
		}
		f := g.functions[g.IntN(len(g.functions))]
		g.line("func() { defer func() { Caught(recover()) }()")
		g.line("out, next := %s(%s, r, &%sglobal); r = next", f.name, g.edge(f.input), g.prefix)
		g.note(f.result, "out")
		for i, t := range g.fields {
			g.note(t, fmt.Sprint("r.f", i))
		}
		g.line("}()")
	}
	g.line("}")
	return g.String()
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: random FIRST-SEED COUNT FOLDER")
	}
	first, _ := strconv.Atoi(os.Args[1])
	count, _ := strconv.Atoi(os.Args[2])
	files, calls := map[string]string{}, ""
	for seed := first; seed < first+count; seed++ {
		files[fmt.Sprint("p", seed, ".go")] = program(seed)
		calls += fmt.Sprintf("trace.Run(%d, p%[1]d_main)\n", seed)
	}
	files["main.go"] = "package main\nimport \"programs/trace\"\nfunc main() {\n" + calls + "}\n"
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[3], name), []byte(text), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
