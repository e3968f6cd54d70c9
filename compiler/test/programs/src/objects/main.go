// Checks `assay-core inspect` on Go object files.
//
// Usage:
//
//	objects tools FILE...           it agrees with go tool nm and go tool objdump
//	objects frames LLVM NATIVE      the functions F0, F1... have the same arguments in both
//	objects damage SEED COUNT FILE  a damaged copy gives an answer or an error, never a crash
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

type symbol struct {
	Name, Compiler, Kind string
	Size, Arguments      int64
	ArgumentMaps         [][]int64 `json:"argument_maps"`
	Relocations          []struct {
		Offset, Size, Addend int64
		Type, Target         string
		Weak                 bool
	}
}

func output(command ...string) string {
	text, err := exec.Command(command[0], command[1:]...).Output()
	if err != nil {
		log.Fatalf("%q: %v", command, err)
	}
	return string(text)
}

func inspect(file string) []symbol {
	var answer struct{ Symbols []symbol }
	if err := json.Unmarshal([]byte(output("assay-core", "inspect", file)), &answer); err != nil {
		log.Fatal(file, ": ", err)
	}
	return answer.Symbols
}

func demandEqual(what string, ours, theirs []string) int {
	slices.Sort(ours)
	slices.Sort(theirs)
	for i := range max(len(ours), len(theirs)) {
		if i >= len(ours) || i >= len(theirs) || ours[i] != theirs[i] {
			log.Fatalf("%s: found %q, expected %q", what, ours[min(i, len(ours)):min(i+2, len(ours))],
				theirs[min(i, len(theirs)):min(i+2, len(theirs))])
		}
	}
	return len(ours)
}

func framesOf(file, compiler string) (frames []string) {
	for _, s := range inspect(file) {
		if _, name, _ := strings.Cut(s.Name, "."); s.Compiler == compiler && strings.HasPrefix(name, "F") {
			var entryMap []int64
			if len(s.ArgumentMaps) > 0 {
				entryMap = s.ArgumentMaps[0]
			}
			frames = append(frames, fmt.Sprint(name, " ", s.Arguments, " ", entryMap))
		}
	}
	return frames
}

func damage(seed, count int, file string) (refused int) {
	whole, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for round := range count {
		damaged := slices.Clone(whole)
		for range 1 + random.IntN(len(whole)/50) {
			damaged[random.IntN(len(damaged))] = byte(random.Uint32())
		}
		if round%4 == 0 {
			damaged = whole[:random.IntN(len(whole))]
		}
		inspect := exec.Command("assay-core", "inspect", "-")
		inspect.Stdin = strings.NewReader(string(damaged))
		if text, err := inspect.Output(); inspect.ProcessState.ExitCode() == 2 {
			refused++
		} else if err != nil || !json.Valid(text) {
			log.Fatalf("round %d: %v", round, err)
		}
	}
	return refused
}

func main() {
	switch args := os.Args[2:]; os.Args[1] {
	case "tools":
		var symbols, relocations int
		for _, file := range args {
			s, r := compareWithTools(file)
			symbols, relocations = symbols+s, relocations+r
		}
		fmt.Println(len(args), "files,", symbols, "symbols and", relocations, "relocations agree")
	case "frames":
		fmt.Println(demandEqual("frames", framesOf(args[0], "llvm"), framesOf(args[1], "native")), "frames agree")
	case "damage":
		seed, _ := strconv.Atoi(args[0])
		count, _ := strconv.Atoi(args[1])
		fmt.Println(damage(seed, count, args[2]), "refused")
	default:
		log.Fatal("unknown mode ", os.Args[1])
	}
}
