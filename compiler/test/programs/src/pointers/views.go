// A view is a variable through which a program reads an object. It is made from a new object or from an earlier view,
// which is then never used again, so the view is all that keeps the object.

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

type kind int

const (
	rows   kind = iota // []Row
	row                // *Row
	word               // *int
	bytes              // []byte, of eight or more
	text               // string, likewise
	handle             // Loan
	bundle             // [4]*int, which is copied whole
)

type view struct {
	name string
	kind kind
	// The field of Damage that a wrong read counts in.
	damage string
}

type generator struct {
	*rand.Rand
	strings.Builder
	width int // of a Row, in words
	names int
	// New objects come as arguments. A call that made one would leave a copy of it in the frame, for the collector to find.
	parameters, arguments []string
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) rowType() string { return fmt.Sprintf("[%d]int", g.width) }

// define declares a variable. In the expression, $ stands for the view that it is made from.
func (g *generator) define(k kind, damage, expression string, from view) view {
	g.names++
	v := view{fmt.Sprint("v", g.names), k, damage}
	g.line("%s := %s", v.name, strings.ReplaceAll(expression, "$", from.name))
	return v
}

func (g *generator) fresh(goType, maker string) view {
	name := fmt.Sprint("new", len(g.parameters))
	g.parameters, g.arguments = append(g.parameters, name+" "+goType), append(g.arguments, maker)
	return view{name: name}
}

func (g *generator) newRows() view {
	return g.define(rows, "Address", "$", g.fresh("[]"+g.rowType(), "New["+g.rowType()+"]()"))
}

// The variables one and two hold those numbers, which the compiler cannot know.
func (g *generator) element() string {
	return g.pick("&$[len($)-1]", "&$[len($)-1]", "&$[len($)-one]", "&$[cap($)-two:cap($)][0]", "&$[one]", "&$[0]")
}

// choice gives a pointer into one of two objects. An effect in one arm keeps it from becoming a conditional move.
func (g *generator) choice(from view) view {
	other := g.newRows()
	v := g.define(row, from.damage, "(*"+g.rowType()+")(nil)", view{})
	element := g.element()
	g.line("if flag { %s = %s } else { %s = %s; %s }", v.name, strings.ReplaceAll(element, "$", from.name),
		v.name, strings.ReplaceAll(g.pick(element, g.element()), "$", other.name), g.pick("", "spare /= 3", "spare = spare*5/7"))
	return v
}

func (g *generator) derive(from view) view {
	last := fmt.Sprint(8 * (g.width - 1))
	switch pick := g.IntN(8); {
	case from.kind == rows && pick < 2:
		return g.define(rows, from.damage, g.pick("$[len($)-two:]", "$[len($)/2-1:]", "$[:two]", "unsafe.Slice(&$[len($)-2], two)"), from)
	case from.kind == rows && pick < 5:
		return g.choice(from)
	case from.kind == rows:
		return g.define(row, from.damage, g.element(), from)
	case from.kind == row && pick < 3:
		return g.define(word, from.damage, g.pick("&$[len($)-one]", "&$[len($)-1]", "(*int)(unsafe.Add(unsafe.Pointer($), one*"+last+"))"), from)
	case from.kind == row && pick < 5:
		return g.define(word, "Integer", g.pick("(*int)(unsafe.Pointer(uintptr(unsafe.Pointer($)) + uintptr(one)*"+last+"))",
			"(*int)(unsafe.Pointer((uintptr(unsafe.Pointer($)) + 7) &^ 7))", "(*int)(unsafe.Pointer(reflect.ValueOf($).Pointer()))"), from)
	case from.kind == row:
		return g.define(bytes, from.damage, "unsafe.Slice((*byte)(unsafe.Pointer($)), 8*len($))", from)
	case from.kind == bytes && pick < 6:
		return g.define(text, "Integer", "StringOf($)", from)
	case from.kind == bytes:
		return g.define(text, from.damage, "unsafe.String(&$[len($)-8], 8)", from)
	case from.kind == text:
		return g.define(bytes, "Integer", "BytesOf($)", from)
	}
	return from
}

func (g *generator) newView() view {
	switch g.IntN(8) {
	case 0:
		return g.define(handle, "KeepAlive", "Borrow($)", g.fresh("*Handle", "Open()"))
	case 1:
		return g.define(bundle, "Copy", "*$", g.fresh("*[4]*int", "&[4]*int{NewWord(), NewWord(), NewWord(), NewWord()}"))
	}
	v := g.newRows()
	for range g.IntN(5) {
		v = g.derive(v)
	}
	return v
}

// reads lists statements that read through a view. In them, # is the damage, and i counts the rounds of the loop.
func (g *generator) reads(k kind) []string {
	switch k {
	case rows:
		return []string{"# |= $[i&1][0] ^ Word", "# |= $[len($)-1-i&1][len($[0])-1] ^ Word",
			"for _, r := range $ { # |= r[0] ^ Word }", "for j := len($); j > 0; j-- { # |= $[j-1][0] ^ Word }",
			"for rest := $; len(rest) > 0; rest = rest[1:] { # |= rest[0][0] ^ Word }"}
	case row:
		return []string{"# |= $[uint(i)%uint(len($))] ^ Word", "# |= $[i&1%len($)] ^ Word", "# |= $[0] ^ Word", "for j := range $ { # |= $[j] ^ Word }",
			"$[uint(i)%uint(len($))] &= Word; # |= $[len($)-1] ^ Word",
			"# |= *(*int)(unsafe.Pointer(uintptr(unsafe.Pointer($)) + uintptr(4096*one) - uintptr(4096*(one|i&1)))) ^ Word"}
	case word:
		return []string{"# |= *$ ^ Word"}
	case bytes:
		return []string{"# |= int($[i&7] ^ Byte)", "for _, b := range $ { # |= int(b ^ Byte) }",
			"for j := range $ { $[j] &= Byte }; # |= int($[len($)-1] ^ Byte)",
			"# |= *(*int)(unsafe.Pointer((*reflect.SliceHeader)(unsafe.Pointer(&$)).Data)) ^ Word"}
	case text:
		return []string{"# |= int($[len($)-1-i&7] ^ Byte)",
			"# |= *(*int)(unsafe.Pointer((*reflect.StringHeader)(unsafe.Pointer(&$)).Data)) ^ Word"}
	case handle:
		return []string{"# |= $.Read() ^ Word"}
	}
	return []string{"$[0], $[1], $[2], $[3] = $[2], $[3], $[0], $[1]; # |= *$[i&3] ^ Word",
		"{ pairs := (*[2][2]*int)(unsafe.Pointer(&$)); pairs[0], pairs[one] = pairs[one], pairs[0] }; # |= *$[i&3] ^ Word"}
}

func (g *generator) read(v view) {
	g.line("%s", strings.NewReplacer("$", v.name, "#", "bad"+v.damage).Replace(g.pick(g.reads(v.kind)...)))
}
