// Runs ../secrets under qemu, which logs each block of instructions that it executes, and says for each operation
// whether its two secrets took the same steps. The runtime's steps are left out: they follow the state of the heap.
// Caches that fill, some of them at random, change other steps too, so any run of one secret may match any of the other.
//
// Usage: tracer QEMU PROGRAM OPERATION...
package main

import (
	"bufio"
	"bytes"
	"cmp"
	"debug/elf"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// How often the program runs an operation with each secret.
const runs = 3

type functions []elf.Symbol

func readFunctions(program string) functions {
	file, err := elf.Open(program)
	if err != nil {
		log.Fatal(err)
	}
	symbols, err := file.Symbols()
	if err != nil {
		log.Fatal(err)
	}
	symbols = slices.DeleteFunc(symbols, func(s elf.Symbol) bool { return elf.ST_TYPE(s.Info) != elf.STT_FUNC || s.Size == 0 })
	slices.SortFunc(symbols, func(a, b elf.Symbol) int { return cmp.Compare(a.Value, b.Value) })
	return symbols
}

func (all functions) at(pc uint64) elf.Symbol {
	next, _ := slices.BinarySearchFunc(all, pc+1, func(s elf.Symbol, pc uint64) int { return cmp.Compare(s.Value, pc) })
	return all[max(next-1, 0)]
}

func isRuntime(name string) bool {
	return strings.HasPrefix(name, "runtime.") || strings.HasPrefix(name, "internal/") || !strings.Contains(name, ".")
}

// A recorder follows the thread that called main.begin.
type recorder struct {
	functions
	traces [][]uint64
	thread string // empty between traces
	// After a call of morestack: the start of the function that made it, which will run again.
	restart uint64
	last    elf.Symbol
}

func (r *recorder) step(thread []byte, pc uint64) {
	if r.thread != "" && r.thread != string(thread) {
		return
	}
	function := r.at(pc)
	previous := r.last
	r.last = function
	switch {
	case function.Name == "main.begin":
		r.thread, r.traces = string(thread), append(r.traces, nil)
	case r.thread == "":
	case function.Name == "main.end":
		r.thread = ""
	case strings.HasPrefix(function.Name, "runtime.morestack") && !isRuntime(previous.Name):
		trace := &r.traces[len(r.traces)-1]
		for r.restart = previous.Value; (*trace)[len(*trace)-1] != r.restart; {
			*trace = (*trace)[:len(*trace)-1]
		}
	case isRuntime(function.Name):
	case r.restart != 0:
		if pc == r.restart {
			r.restart = 0
		}
	default:
		r.traces[len(r.traces)-1] = append(r.traces[len(r.traces)-1], pc)
	}
}

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: tracer QEMU PROGRAM OPERATION...")
	}
	r := recorder{functions: readFunctions(os.Args[2])}
	run := exec.Command(os.Args[1], append([]string{"-d", "exec,nochain"}, os.Args[2:]...)...)
	run.Env = append(os.Environ(), "GODEBUG=asyncpreemptoff=1")
	output, err := run.StderrPipe()
	if err := cmp.Or(err, run.Start()); err != nil {
		log.Fatal(err)
	}
	// A line is "Trace THREAD: HOST-ADDRESS [SEGMENT/PC/...".
	for lines := bufio.NewScanner(output); lines.Scan(); {
		thread, rest, _ := bytes.Cut(lines.Bytes(), []byte(":"))
		if fields := bytes.SplitN(rest, []byte("/"), 3); bytes.HasPrefix(thread, []byte("Trace ")) && len(fields) == 3 {
			pc, _ := strconv.ParseUint(string(fields[1]), 16, 64)
			r.step(thread, pc)
		}
	}
	if err := run.Wait(); err != nil || len(r.traces) != 2*runs*len(os.Args[3:]) {
		log.Fatalf("the program left %d traces: %v", len(r.traces), err)
	}
	for i, name := range os.Args[3:] {
		var firsts, seconds [][]uint64
		for pair := range slices.Chunk(r.traces[2*runs*i:][:2*runs], 2) {
			firsts, seconds = append(firsts, pair[0]), append(seconds, pair[1])
		}
		fmt.Println(name, r.compare(firsts, seconds))
	}
}

func (all functions) compare(firsts, seconds [][]uint64) string {
	for _, first := range firsts {
		if slices.ContainsFunc(seconds, func(second []uint64) bool { return slices.Equal(first, second) }) {
			return fmt.Sprintf("takes the same %d steps", len(first))
		}
	}
	first, second, same := firsts[runs-1], seconds[runs-1], 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	return fmt.Sprintf("differs after %d steps, in %s", same, all.at(first[max(same-1, 0)]).Name)
}
