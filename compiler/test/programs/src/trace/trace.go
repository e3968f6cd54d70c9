// Package trace is what the programs that random writes have in common. It imports nothing, so they build quickly.
package trace

var digest, notes, panics uint64

// Note adds a value to what the running program has seen.
//
//go:noinline
func Note(x uint64) {
	digest = (digest ^ x) * 0x100000001b3
	digest ^= digest >> 29
	notes++
}

// Whole gives a float as an integer. Go leaves the conversion of NaN and of large values to the machine.
func Whole(x float64) int64 {
	switch {
	case x != x:
		return 77
	case x > 1e15:
		return Whole(1 / x * 1e25)
	case x < -1e15:
		return -Whole(-x)
	}
	return int64(x * 1024)
}

// Caught notes the message of a recovered panic, which for an index holds the operands.
func Caught(value any) bool {
	if err, ok := value.(error); ok {
		for _, c := range []byte(err.Error()) {
			Note(uint64(c))
		}
	} else if number, ok := value.(uint64); ok {
		Note(number)
	}
	if value != nil {
		panics++
	}
	return value != nil
}

// Run prints one line for a program.
func Run(number int, program func()) {
	digest, notes, panics = 0, 0, 0
	defer func() {
		Caught(recover())
		println("program", number, "notes", notes, "panics", panics, "digest", digest)
	}()
	program()
}
