// Package values makes and checks values of any type, for the programs that signatures writes.
package values

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"strconv"
)

// A Case is one signature: a function that has it, and one that calls such a function.
type Case struct {
	Callee any
	Caller func(any)
}

// Mismatches counts the values that did not arrive as they were sent.
var Mismatches int

func fill(v reflect.Value, random *rand.Rand) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		v.SetInt(random.Int64())
	case reflect.Float32, reflect.Float64:
		v.SetFloat(random.Float64())
	case reflect.Complex64, reflect.Complex128:
		v.SetComplex(complex(random.Float64(), random.Float64()))
	case reflect.String:
		v.SetString(strconv.Itoa(random.Int()))
	case reflect.Interface:
		v.Set(reflect.ValueOf(&[2]int{random.Int()}))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), random)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 3))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), random)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), random)
		}
	}
}

// Make fills what `to` points at, the same way for the same seed, and returns `to`.
func Make(seed uint64, to any) any {
	fill(reflect.ValueOf(to).Elem(), rand.New(rand.NewPCG(seed, 1)))
	return to
}

// Check compares what `got` points at with what Make gives.
func Check(seed uint64, got any) {
	if !reflect.DeepEqual(got, Make(seed, reflect.New(reflect.TypeOf(got).Elem()).Interface())) {
		println("value", seed, "of type", reflect.TypeOf(got).Elem().String(), "changed on the way")
		Mismatches++
	}
}

//go:noinline
func descend(depth int) byte {
	var room [1024]byte
	if depth > 0 {
		room[depth] = descend(depth - 1)
	}
	return room[depth/2]
}

// Disturb grows the stack, and collects, which shrinks it again.
func Disturb() {
	descend(40)
	runtime.GC()
}

// Cross makes each side call the other, and LLVM's code call itself through reflect.MakeFunc and reflect.Value.Call.
func Cross(llvm, native []Case) {
	done := make(chan bool)
	for i := range llvm {
		go func() {
			llvm[i].Caller(native[i].Callee)
			native[i].Caller(llvm[i].Callee)
			callee := reflect.ValueOf(llvm[i].Callee)
			llvm[i].Caller(reflect.MakeFunc(callee.Type(), callee.Call).Interface())
			done <- true
		}()
		<-done
	}
	println(len(llvm), "signatures,", Mismatches, "mismatches")
}
