// Go's own tools are the reference: nm for each symbol's name, size and kind, and objdump for
// each relocation's function, place, size, type, target and addend.

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// weak stands for the type of a weak relocation, which objdump prints as a negative number.
const weak = "weak"

var (
	definition = regexp.MustCompile(`(?m)^ *[0-9a-f]+ +(\d+) ([^U]) (.*?)(?:<\d+>)?$`)
	relocation = regexp.MustCompile(`[\t ]\[(-?\d+):(-?\d+)\](R_[A-Z0-9_]+|RelocType\(-\d+\))`)
	address    = regexp.MustCompile(`\t0x([0-9a-f]+)\t`)
	version    = regexp.MustCompile(`<\d+>((?:\+-?\d+)?)$`)
	notText    = regexp.MustCompile("\uFFFD+")

	letters = map[string]string{"STEXT": "T", "SRODATA": "R", "SDATA": "D", "SNOPTRDATA": "D",
		"SBSS": "B", "SNOPTRBSS": "B", "STLSBSS": "B"}

	nm, objdump = tool("nm"), tool("objdump")
)

// tool finds a program that the go command builds on demand.
func tool(name string) func() string {
	return sync.OnceValue(func() string { return strings.TrimSpace(output("go", "tool", "-n", name)) })
}

// asText hides that the two readers replace a broken character by different numbers of marks.
func asText(words ...any) string {
	return notText.ReplaceAllString(strings.ToValidUTF8(fmt.Sprintln(words...), "\uFFFD"), "\uFFFD")
}

func ourView(file string) (symbols, relocations []string) {
	for _, s := range inspect(file) {
		letter, known := letters[strings.TrimSuffix(s.Kind, "FIPS")]
		if !known {
			letter = "?"
		}
		symbols = append(symbols, asText(s.Name, s.Size, letter))
		if letter != "T" {
			continue
		}
		for _, r := range s.Relocations {
			var target string
			switch {
			case r.Target != "" && r.Addend != 0:
				target = fmt.Sprint(":", r.Target, "+", r.Addend)
			case r.Target != "":
				target = ":" + r.Target
			case r.Addend != 0:
				target = fmt.Sprint(":", r.Addend)
			}
			if r.Weak {
				r.Type = weak
			}
			relocations = append(relocations, asText(s.Name, r.Offset, r.Size, r.Type, target))
		}
	}
	return symbols, relocations
}

func number(text string, base int) int64 {
	n, err := strconv.ParseInt(text, base, 64)
	if err != nil {
		log.Fatal(err)
	}
	return n
}

// members returns an archive's Go objects. objdump reads only the first of them, and nm also reads those of C.
func members(file string) (objects []string) {
	whole, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	const headerSize = 60
	for rest := strings.TrimPrefix(string(whole), "!<arch>\n"); len(rest) >= headerSize; {
		size := int(number(strings.TrimSpace(rest[48:58]), 10))
		if content := rest[headerSize:][:size]; !strings.HasPrefix(rest, "__.PKGDEF") && strings.HasPrefix(content, "go object ") {
			objects = append(objects, content)
		}
		rest = rest[min(len(rest), headerSize+size+size%2):]
	}
	return objects
}

func listings(object string) (symbols, code string) {
	file, err := os.CreateTemp("", "member")
	if err != nil {
		log.Fatal(err)
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if _, err := file.WriteString(object); err != nil {
		log.Fatal(err)
	}
	// nm fails on an object without symbols. Any other failure shows as missing symbols.
	names, _ := exec.Command(nm(), "-size", file.Name()).Output()
	return string(names), output(objdump(), file.Name())
}

func relocationsIn(listing string) (relocations []string) {
	var function string
	var start int64
	for line := range strings.Lines(listing) {
		if heading, isHeading := strings.CutPrefix(line, "TEXT "); isHeading {
			function, start = version.ReplaceAllString(heading[:strings.LastIndex(heading, "(SB)")], ""), -1
		}
		place := address.FindStringSubmatch(line)
		if place == nil {
			continue
		}
		if start < 0 {
			start = number(place[1], 16)
		}
		targets := relocation.Split(strings.TrimRight(line, "\t\n"), -1)[1:]
		for i, m := range relocation.FindAllStringSubmatch(line, -1) {
			from, to := number(m[1], 10), number(m[2], 10)
			if strings.HasPrefix(m[3], "RelocType") {
				m[3] = weak
			}
			relocations = append(relocations,
				asText(function, number(place[1], 16)-start+from, to-from, m[3], version.ReplaceAllString(targets[i], "$1")))
		}
	}
	return relocations
}

func compareWithTools(file string) (symbols, relocations int) {
	ourSymbols, ourRelocations := ourView(file)
	var theirSymbols, theirRelocations []string
	for _, object := range members(file) {
		names, code := listings(object)
		for _, m := range definition.FindAllStringSubmatch(names, -1) {
			if m[3] != "" {
				theirSymbols = append(theirSymbols, asText(m[3], m[1], strings.ToUpper(m[2])))
			}
		}
		theirRelocations = append(theirRelocations, relocationsIn(code)...)
	}
	return demandEqual(file+": symbols", ourSymbols, theirSymbols), demandEqual(file+": relocations", ourRelocations, theirRelocations)
}
