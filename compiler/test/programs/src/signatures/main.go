// Writes a program that passes values of random signatures between two copies of one package.
//
// Usage: signatures SEED COUNT FOLDER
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

var scalars = []string{"bool", "int8", "int16", "int32", "int64", "float32", "float64", "float64", "complex64",
	"complex128", "*[2]int64", "*[2]int64", "string", "[]int32", "any", "struct{}", "[0]int64"}

func randomType(random *rand.Rand, depth int) string {
	switch choice := random.IntN(20); {
	case depth == 0 || choice < 13:
		return scalars[random.IntN(len(scalars))]
	case choice < 17:
		var fields []string
		for i := range 1 + random.IntN(6) {
			fields = append(fields, fmt.Sprint("F", i, " ", randomType(random, depth-1)))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case choice < 19 || random.IntN(4) > 0:
		return fmt.Sprint("[", random.IntN(4), "]", randomType(random, depth-1))
	}
	return fmt.Sprint("[", 20+random.IntN(600), "]", randomType(random, 0))
}

// A list is the inputs or the results of a signature, in each of the ways that the program spells them.
type list struct{ types, declared, names, made, checks string }

func randomList(random *rand.Rand, prefix string, most int) (l list) {
	// A mixed list hardly ever uses up the floating-point registers.
	count, onlyFloats := random.IntN(most+1), random.IntN(10) == 0
	if onlyFloats {
		count = 8 + random.IntN(13)
	}
	for i := range count {
		t, name, seed := randomType(random, 2), fmt.Sprint(prefix, i), random.Uint32()
		if onlyFloats {
			t = []string{"float32", "float64", "complex128"}[random.IntN(3)]
		}
		l.types += t + ", "
		l.declared += name + " " + t + ", "
		l.names += name + ", "
		l.made += fmt.Sprintf("*Make(%d, new(%s)).(*%[2]s), ", seed, t)
		l.checks += fmt.Sprintf("{ v := %s; Check(%d, &v) }; ", name, seed)
	}
	return l
}

func writeCase(source *strings.Builder, random *rand.Rand, number int) {
	in, out := randomList(random, "a", 14), randomList(random, "r", 8)
	assign, receive := "", ""
	if out.names != "" {
		names := strings.TrimSuffix(out.names, ", ")
		assign, receive = names+" = "+strings.TrimSuffix(out.made, ", "), names+" := "
	}
	fmt.Fprintf(source, "func F%d(%s) (%s) { Disturb(); %s%s; Disturb(); return }\n",
		number, in.declared, out.declared, in.checks, assign)
	fmt.Fprintf(source, "func call%d(f any) { %sf.(func(%s) (%s))(%s); Disturb(); %s }\n",
		number, receive, in.types, out.types, in.made, out.checks)
}

func write(path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		log.Fatal(err)
	}
}

func argument(i int) int {
	n, err := strconv.Atoi(os.Args[i])
	if err != nil {
		log.Fatal(err)
	}
	return n
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: signatures SEED COUNT FOLDER")
	}
	random, folder := rand.New(rand.NewPCG(uint64(argument(1)), 0)), os.Args[3]
	var source, cases strings.Builder
	for number := range argument(2) {
		writeCase(&source, random, number)
		fmt.Fprintf(&cases, "{F%d, call%[1]d},\n", number)
	}
	for _, side := range []string{"llvm", "native"} {
		write(filepath.Join(folder, side, "cases.go"), fmt.Sprintf(
			"package %s\nimport . \"programs/values\"\n%svar Cases = []Case{\n%s}\n", side, &source, &cases))
	}
	write(filepath.Join(folder, "main.go"), `package main
import ("programs/llvm"; "programs/native"; "programs/values")
func main() { values.Cross(llvm.Cases, native.Cases) }
`)
}
