// A plugin, which shares types, variables and the runtime with the program that loads it.
package main

import (
	"errors"
	"os"
	"runtime"
)

// Table is reached by name, and by the plugin's own code.
var Table = map[string]*int{}

var weights = [...]float64{0.5, 1.5, 2.5, 3.5}

// Work stores pointers while the collector runs, grows the stack, panics, and reads the other side's variables.
func Work(depth int, visit func(int) int) (answer int, err error) {
	defer func() {
		if problem, isError := recover().(error); isError {
			err = errors.Join(problem, os.ErrClosed)
		}
	}()
	if depth > 0 {
		answer, err = Work(depth-1, visit)
	}
	switch depth % 50 {
	case 0:
		runtime.GC()
	case 1:
		answer += len(os.Args)
	case 2, 3, 4:
		Table[string(rune('a'+depth%26))] = new(visit(depth))
	case 5:
		answer += int(weights[depth/50] * 2)
	}
	return answer + depth, err
}

func main() {}
