// Package harness calls functions with many arguments, and prints for each a hash of all that they did.
package harness

import (
	"math"
	"reflect"
	"strconv"
	"syscall"
)

// Function is one function under test.
type Function struct {
	Name string
	// Code is nil if the compiler crashed on it.
	Code any
	// Parameters names them, with spaces between. An argument follows from its name, so it stays the same while the
	// function is shrunk. n is the length of every slice, and i and j are small.
	Parameters string
}

var lengths = []int{17, 16, 33, 49, 67, 19, 32, 131, 64, 7, 50, 0, 100, 1, 35, 31, 53}

const trials = 51

// Run prints "NAME HASH" for each function, from number $FROM on. With $DETAIL it prints a line for each call instead:
// the hash, and Go statements that make the arguments, with a tab before each.
func Run(functions []Function) {
	first, _ := syscall.Getenv("FROM")
	_, detail := syscall.Getenv("DETAIL")
	start, _ := strconv.Atoi(first)
	for _, function := range functions[start:] {
		if function.Code == nil {
			println(function.Name, "uncompiled")
			continue
		}
		var all digest
		for number := range trials {
			t := trial{number: number, length: lengths[number%len(lengths)], describes: detail}
			one := t.call(function)
			all.add(uint64(one))
			if detail {
				println(one, t.statements)
			}
		}
		if !detail {
			println(function.Name, all)
		}
	}
}

type digest uint64

func (d *digest) add(word uint64) { *d = digest(scramble(uint64(*d)*31 + word + 1)) }

func (d *digest) addText(text string) {
	for _, letter := range text {
		d.add(uint64(letter))
	}
}

func (d *digest) addValue(v reflect.Value) {
	switch {
	case v.CanInt():
		d.add(uint64(v.Int()))
	case v.CanUint():
		d.add(v.Uint())
	case v.CanFloat() && math.IsNaN(v.Float()):
		d.addText("NaN")
	case v.CanFloat():
		d.add(math.Float64bits(v.Float()))
	case v.Kind() == reflect.Bool:
		d.addText(strconv.FormatBool(v.Bool()))
	default:
		eachPart(v, d.addValue)
	}
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xd1342543de82ef95
	return x ^ x>>32
}

func eachPart(v reflect.Value, visit func(reflect.Value)) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			visit(v.Field(i))
		}
		return
	}
	for i := range v.Len() {
		visit(v.Index(i))
	}
}

// A trial is one call.
type trial struct {
	number, length int
	describes      bool
	statements     string
	dice           digest
	// The last slice with an array of its own.
	owner     reflect.Value
	ownerName string
}

func (t *trial) call(function Function) (result digest) {
	code := reflect.ValueOf(function.Code)
	arguments := make([]reflect.Value, code.Type().NumIn())
	names := function.Parameters
	for i := range arguments {
		end := 0
		for end < len(names) && names[end] != ' ' {
			end++
		}
		name := names[:end]
		if names = names[min(end+1, len(names)):]; name == "" {
			name = "p" + strconv.Itoa(i)
		}
		arguments[i] = t.argument(name, code.Type().In(i))
	}
	defer func() {
		if problem, isError := recover().(error); isError {
			result.addText(problem.Error())
		}
		for _, argument := range arguments {
			if argument.Kind() == reflect.Slice {
				result.addValue(argument.Slice(0, argument.Cap()))
			}
		}
	}()
	for _, value := range code.Call(arguments) {
		result.addValue(value)
	}
	result.addText("returned")
	return result
}

func (t *trial) argument(name string, kind reflect.Type) reflect.Value {
	const spare = 4
	t.dice = digest(t.number)
	t.dice.addText(name)
	value, suffix := reflect.New(kind).Elem(), ""
	switch {
	case name == "n":
		value.SetInt(int64(t.length))
	case name == "i" || name == "j":
		value.SetInt(int64(t.roll() % 4))
	case kind.Kind() != reflect.Slice:
		t.fill(value)
	case t.number%5 == 4 && t.owner.IsValid() && t.owner.Type() == kind:
		// Vector loops must notice that two slices overlap.
		start := int(t.roll() % spare)
		t.describe(name, t.ownerName+"["+strconv.Itoa(start)+":"+strconv.Itoa(start+t.length)+"]")
		return t.owner.Slice(start, start+t.length)
	default:
		value = reflect.MakeSlice(kind, t.length+spare, t.length+spare)
		t.fill(value)
		t.owner, t.ownerName, suffix = value, name, "[:"+strconv.Itoa(t.length)+"]"
	}
	if t.describes {
		text := literal(value)
		if text[len(text)-1] != '}' {
			text = kind.String() + "(" + text + ")"
		}
		t.describe(name, text+suffix)
	}
	if suffix != "" {
		return value.Slice(0, t.length)
	}
	return value
}

func (t *trial) describe(name, expression string) { t.statements += "\t" + name + " := " + expression }

func (t *trial) roll() uint64 {
	t.dice.add(0)
	return uint64(t.dice)
}

// Some trials have only one style of number, so that they often equal each other, or no NaN drowns a sum.
func (t *trial) style() uint64 {
	if t.number%8 < 4 {
		return uint64(t.number % 8)
	}
	if t.number%16 == 7 {
		return 5 + uint64(t.number/16%2)
	}
	return t.roll() % 5
}

func (t *trial) fill(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(int64(t.integer(v.Type().Bits())))
	case v.CanUint():
		v.SetUint(t.integer(v.Type().Bits()))
	case v.CanFloat():
		v.SetFloat(t.float())
		if math.IsNaN(v.Float()) && t.roll()%2 == 0 {
			setSignalling(v)
		}
	case v.Kind() == reflect.Bool:
		v.SetBool(t.roll()%2 == 0)
	default:
		eachPart(v, t.fill)
	}
}

// setSignalling writes the bits, since a conversion would quiet the NaN.
func setSignalling(v reflect.Value) {
	if v.Kind() == reflect.Float32 {
		*(*uint32)(v.Addr().UnsafePointer()) = signalling32
	} else {
		*(*uint64)(v.Addr().UnsafePointer()) = signalling64
	}
}

func isSignalling(v reflect.Value) bool {
	if v.Kind() == reflect.Float32 {
		return *(*uint32)(v.Addr().UnsafePointer()) == signalling32
	}
	return *(*uint64)(v.Addr().UnsafePointer()) == signalling64
}

func (t *trial) integer(width int) uint64 {
	random, nudge := t.roll(), t.roll()%3-1
	switch t.style() {
	case 0:
		return random
	case 1:
		return random%16 - 4
	case 2:
		return random%2<<(width-1) + nudge
	case 3:
		return uint64(int64(random) >> (t.roll()%uint64(width) + uint64(64-width)))
	case 5, 6:
		// Nearly all bits are set, or clear, so that a reduction by & or | keeps some.
		return (t.style() - 6) ^ (random>>32%4/3)<<(random%uint64(width))
	}
	return (random>>32%2*2-1)<<(random%uint64(width)) + nudge
}

const signalling32, signalling64 = 0x7f800001, 0x7ff0000000000001

var edgeFloats = []float64{0, math.Copysign(0, -1), math.NaN(), math.Inf(1), math.Inf(-1), 1, -1, 0.5, 0x1p-149, 0x1p127, 0x1p53}

func (t *trial) float() float64 {
	random := t.roll()
	switch t.style() {
	case 0:
		return float64(int32(random)) / 4099
	case 1:
		return float64(int(random%16)-6) / 2
	case 2:
		return edgeFloats[random%uint64(len(edgeFloats))]
	case 3:
		return edgeFloats[random%2]
	}
	return math.Ldexp(float64(int32(random)), int(random>>32%80)-60)
}

func literal(v reflect.Value) string {
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat() && isSignalling(v):
		return map[int]string{32: "math.Float32frombits(0x7f800001)", 64: "math.Float64frombits(0x7ff0000000000001)"}[v.Type().Bits()]
	case v.CanFloat():
		return floatLiteral(v.Float(), v.Type())
	}
	text, separator := v.Type().String()+"{", ""
	eachPart(v, func(part reflect.Value) { text, separator = text+separator+literal(part), ", " })
	return text + "}"
}

func floatLiteral(x float64, kind reflect.Type) string {
	text := strconv.FormatFloat(x, 'g', -1, kind.Bits())
	if call, isSpecial := map[string]string{"NaN": "NaN()", "+Inf": "Inf(1)", "-Inf": "Inf(-1)", "-0": "Copysign(0, -1)"}[text]; isSpecial {
		return kind.String() + "(math." + call + ")"
	}
	return text
}
