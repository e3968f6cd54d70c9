// Writes random programs that hold objects in awkward ways, in long loops without calls, and check what they read.
// Package watched runs them under the collector.
//
// Usage: pointers FIRST-SEED COUNT FOLDER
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

// loop reads some of the views in each round. The others must last through it untouched.
func (g *generator) loop(views []view) {
	g.line("for i, until := 0, Cycles.Load()+cycles; Cycles.Load() < until; i++ {")
	nested := g.IntN(3) == 0
	if nested {
		g.line("for i := range 16*two { _ = i")
	}
	for _, v := range views {
		if g.IntN(4) > 0 {
			g.read(v)
		}
	}
	if first, last := views[0], views[len(views)-1]; first != last && first.kind == last.kind && first.damage == last.damage {
		g.line("if i&%d == 0 { %s, %s = %[3]s, %[2]s }", g.IntN(4), first.name, last.name)
	}
	if nested {
		g.line("}")
	}
	g.line("spare += i }")
}

// panicking makes the function end in a panic, after which it must find its last store and its view as they were.
func (g *generator) panicking(v view) {
	g.line("var stage %s", g.pick("int8", "int32", "int"))
	g.line("defer func() { if recover() == nil || stage != 1 { d.Order = 1 }; Pause(); i, bad%s := 0, 0; _ = i", v.damage)
	g.read(v)
	g.line("d.%s |= bad%[1]s }()", v.damage)
	g.line("stage = 1")
	g.line("%s", g.pick("*Nil++", "spare += *Nil", "spare /= one - 1", "spare += make([]int, one)[two]"))
	g.line("stage = 2")
}

func (g *generator) body() {
	g.line("one, two, spare, i := One, 2*One, One, 0; _, _ = two, i")
	g.line("var badAddress, badInteger, badKeepAlive, badCopy int")
	var views []view
	for range 1 + g.IntN(3) {
		views = append(views, g.newView())
	}
	if g.IntN(3) == 0 {
		g.read(views[0])
		g.line("Pause()")
	}
	g.loop(views)
	for _, v := range views[1:] {
		g.read(v)
	}
	// The first view's last use is often inside the loop.
	g.line("if false { _ = %s }", views[0].name)
	g.line("d = Damage{Address: badAddress, Integer: badInteger, KeepAlive: badKeepAlive, Copy: badCopy}")
	if g.IntN(5) == 0 {
		g.panicking(views[len(views)-1])
	}
	g.line("Spare = spare + one\nreturn d }")
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: pointers FIRST-SEED COUNT FOLDER")
	}
	first, firstErr := strconv.Atoi(os.Args[1])
	count, countErr := strconv.Atoi(os.Args[2])
	if firstErr != nil || countErr != nil {
		log.Fatal("the seed and the count must be numbers")
	}
	source := `package main
import (. "programs/watched"; "reflect"; "unsafe")
var _, _ = reflect.Int, unsafe.Sizeof(0)
var One, Spare, Nil = 1, 0, (*int)(nil)
`
	list := ""
	for seed := first; seed < first+count; seed++ {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		g.width = 1 + g.IntN(5)
		g.body()
		source += fmt.Sprintf("//go:noinline\nfunc program%d(flag bool, cycles int64, %s) (d Damage) {\n%s", seed,
			strings.Join(g.parameters, ", "), g.String())
		list += fmt.Sprintf("{%d, func(flag bool, cycles int64) Damage { return program%[1]d(flag, cycles, %s) }},\n", seed,
			strings.Join(g.arguments, ", "))
	}
	source += "func main() { Main([]Program{\n" + list + "}) }\n"
	if err := os.WriteFile(filepath.Join(os.Args[3], "main.go"), []byte(source), 0o666); err != nil {
		log.Fatal(err)
	}
}
