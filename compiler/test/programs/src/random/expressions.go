package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

var (
	integers = []string{"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"}
	numbers  = append([]string{"float32", "float64"}, integers...)
)

// A generator writes one program. In each of its functions there is a variable `v_T` of every number type T, a record
// `r`, a pointer `p` to one, an array `a` and a slice `s` of int32, and a string `t`.
type generator struct {
	*rand.Rand
	strings.Builder
	prefix string
	// Those that are complete, and may be called.
	functions []function
	// The types of the record's fields.
	fields []string
}

type function struct{ name, input, result string }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) edge(t string) string {
	if strings.HasPrefix(t, "float") {
		return g.pick("0", "1", "-1", "0.5", "-2.75", "3", "1e-40", "16777217", "3e38", "0.1")
	}
	bits := []int{8, 16, 32, 64}[slices.Index(integers, t)%4]
	top := ^uint64(0) >> (64 - bits)
	values := []uint64{0, 1, 2, 3, 7, 10, uint64(bits), top, top - 1, top / 2, top/2 + 1, 1 << g.IntN(bits), g.Uint64() & top}
	value := values[g.IntN(len(values))]
	if t[0] == 'u' {
		return fmt.Sprint(value)
	}
	return fmt.Sprint(int64(value) << (64 - bits) >> (64 - bits))
}

// index is sometimes beyond a length of 4.
func (g *generator) index(depth int) string {
	return "(" + g.value(g.pick(integers...), depth) + ")" + g.pick("&3", "&3", "&3", "&3", "&3", "&3", "&3", "%6")
}

func (g *generator) place(t string, depth int) string {
	if field := slices.Index(g.fields, t); field >= 0 && g.IntN(3) == 0 {
		return fmt.Sprint(g.pick("r", "p", "r", g.prefix+"global"), ".f", field)
	}
	if t == "int32" && depth > 0 && g.IntN(2) == 0 {
		return g.pick("a", "s", "r.row", "p.row") + "[" + g.index(depth-1) + "]"
	}
	return "v_" + t
}

// operand may be a constant, which a value never is: the compiler refuses constant expressions that overflow.
func (g *generator) operand(t string, depth int) string {
	if constant := g.edge(t); g.IntN(3) == 0 && constant != "0" {
		return "(" + constant + ")"
	}
	return g.value(t, depth)
}

func (g *generator) value(t string, depth int) string {
	if depth <= 0 {
		return g.place(t, 0)
	}
	depth--
	isFloat := strings.HasPrefix(t, "float")
	switch choice := g.IntN(16); {
	case choice < 2:
		return g.place(t, depth+1)
	case choice < 5:
		from := g.pick(numbers...)
		if strings.HasPrefix(from, "float") && !isFloat {
			return fmt.Sprintf("%s(Whole(float64(%s)))", t, g.value(from, depth))
		}
		return fmt.Sprintf("%s(%s)", t, g.value(from, depth))
	case choice < 6:
		return fmt.Sprintf("%s(%s, %s)", g.pick("min", "max"), g.value(t, depth), g.operand(t, depth))
	case choice < 7:
		return "(-" + g.value(t, depth) + ")"
	case isFloat:
		// The conversion forbids fusing, which Go leaves to the compiler.
		return fmt.Sprintf("%s(%s %s %s)", t, g.value(t, depth), g.pick("+", "-", "*", "/"), g.operand(t, depth))
	case choice < 8:
		return fmt.Sprintf("(%s %s %s)", g.value(t, depth), g.pick("/", "%"), g.divisor(t, depth))
	case choice < 11:
		return fmt.Sprintf("(%s %s %s)", g.value(t, depth), g.pick("<<", ">>"), g.count(depth))
	}
	return fmt.Sprintf("(%s %s %s)", g.value(t, depth), g.pick("+", "-", "*", "&", "|", "^", "&^"), g.operand(t, depth))
}

func (g *generator) divisor(t string, depth int) string {
	if g.IntN(3) == 0 {
		return g.operand(t, depth)
	}
	return "(" + g.value(t, depth) + " | 1)"
}

// count is sometimes negative, or as large as the width or larger.
func (g *generator) count(depth int) string {
	switch g.IntN(8) {
	case 0:
		return g.value(g.pick(integers...), depth)
	case 1, 2:
		return fmt.Sprint(g.IntN(8))
	case 3, 4:
		return g.value(g.pick(integers[4:]...), depth)
	}
	return fmt.Sprintf("(%s & %s)", g.value(g.pick(integers...), depth), g.pick("7", "31", "63", "127"))
}

func (g *generator) condition(depth int) string {
	switch t := g.pick(numbers...); g.IntN(8) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", g.condition(depth-1), g.pick("&&", "||"), g.condition(depth-1))
	case 1:
		return g.pick("r == *p", "a != r.row", `t < "m"`, "len(s) > 3", "p == &r")
	default:
		return fmt.Sprintf("%s %s %s", g.value(t, depth), g.pick("<", "<=", "==", "!=", ">", ">="), g.operand(t, depth))
	}
}
