package main

import (
	"bufio"
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// A stop is what gdb shows of one frame. A variable that it does not show whole is absent.
type stop struct {
	line      int
	isCaller  bool
	variables map[string]string
}

type debugger struct {
	commands io.Writer
	answers  *bufio.Scanner
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (d debugger) ask(command string) string {
	fmt.Fprintf(d.commands, "%s\necho \\nanswered\\n\n", command)
	var answer strings.Builder
	for d.answers.Scan() && d.answers.Text() != "answered" {
		answer.WriteString(d.answers.Text() + "\n")
	}
	return strings.TrimSpace(answer.String())
}

// statements gives each address at which a debugger may stop in the source, or else each at which the line changes.
func statements(binary *elf.File, source string, everywhere bool) (addresses []uint64) {
	data := must(binary.DWARF())
	for units := data.Reader(); ; units.SkipChildren() {
		unit := must(units.Next())
		if unit == nil {
			return addresses
		}
		var row dwarf.LineEntry
		for rows := must(data.LineReader(unit)); rows != nil && rows.Next(&row) == nil; {
			if (row.IsStmt || everywhere) && !row.EndSequence && row.File.Name == source {
				addresses = append(addresses, row.Address)
			}
		}
	}
}

var (
	variableLine = regexp.MustCompile(`(?m)^(&?\w+) = (.*)$`)
	address      = regexp.MustCompile(`0x[0-9a-f]{4,}( <[^>]*>+)?`)
	barePointer  = regexp.MustCompile(`^0x[0-9a-f]+$`)
	shortSlice   = regexp.MustCompile(`^\{array = .*, len = [1-9][0-9]?, cap = \d+\}$`)
)

// variablesHere follows pointers to numbers, and slices, since an address differs from build to build.
func (d debugger) variablesHere() map[string]string {
	variables := map[string]string{}
	for _, match := range variableLine.FindAllStringSubmatch(d.ask("info args\ninfo locals"), -1) {
		name, value := match[1], match[2]
		if name[0] != '&' && variables["&"+name] != "" || strings.Contains(value, "<optimized out>") {
			continue
		}
		if name[0] == '&' || barePointer.MatchString(value) && d.ask("whatis "+name) == "type = *int" {
			value = d.ask("with language c -- output *'" + name + "'")
		} else if strings.HasPrefix(value, "{void (") {
			value = "a function" // gdb gives the address of the variable, if it has one
		} else if shortSlice.MatchString(value) {
			value = d.ask(fmt.Sprintf("with language c -- output *%[1]s.array@%[1]s.len", name))
		}
		variables[name], variables[strings.TrimPrefix(name, "&")] = value, address.ReplaceAllString(value, "address")
	}
	return variables
}

// walk stops the program at every statement of the source, and looks at that frame and its caller's.
func walk(program, source string, everywhere bool) (stops []stop) {
	gdb := exec.Command("gdb-multiarch", "--quiet", "--nx", "-iex=set auto-load off", "-iex=set prompt", program)
	gdb.Env = append(os.Environ(), "GODEBUG=asyncpreemptoff=1")
	input, output := must(gdb.StdinPipe()), must(gdb.StdoutPipe())
	gdb.Stderr = gdb.Stdout
	must(0, gdb.Start())
	defer gdb.Wait()
	defer input.Close()
	d := debugger{input, bufio.NewScanner(output)}
	d.ask("set width 0\nset height 0\nset language go\nset print frame-arguments none\nset breakpoint always-inserted on")
	d.ask("set print elements 12\nset print repeats unlimited\nhandle all nostop noprint")

	binary := must(elf.Open(program))
	if isArm := binary.Machine == elf.EM_AARCH64; isArm == (runtime.GOARCH == "arm64") {
		d.ask("starti")
	} else {
		socket := filepath.Join(must(os.MkdirTemp("", "")), "gdb")
		defer os.RemoveAll(filepath.Dir(socket))
		qemu := exec.Command(map[bool]string{true: "qemu-aarch64-static", false: "qemu-x86_64-static"}[isArm], "-g", socket, program)
		qemu.Env = gdb.Env
		must(0, qemu.Start())
		defer qemu.Process.Kill()
		for tries := 0; tries < 600 && !strings.Contains(d.ask("target remote "+socket), "Remote debugging using"); tries++ {
			time.Sleep(100 * time.Millisecond)
		}
	}
	for _, at := range statements(binary, source, everywhere) {
		d.ask(fmt.Sprintf("break *%#x", at))
	}
	position := regexp.MustCompile(`(?m)^#\d.* at ` + regexp.QuoteMeta(source) + `:(\d+)$`)
	for strings.Contains(d.ask("continue"), "Breakpoint ") {
		for depth := range 2 {
			if match := position.FindStringSubmatch(d.ask(fmt.Sprint("frame ", depth))); match != nil {
				stops = append(stops, stop{must(strconv.Atoi(match[1])), depth > 0, d.variablesHere()})
			}
		}
	}
	return stops
}
