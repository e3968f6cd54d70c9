// Package watched runs the programs that the generator in ../pointers writes, while the collector runs without a break.
// Every object holds one known word, so a program can tell when it reads memory that was freed and clobbered.
package watched

import (
	"os"
	"reflect"
	"runtime"
	"sync/atomic"
	"unsafe"
)

const (
	Byte = 0x5a
	Word = Byte * 0x0101010101010101
	// Length is the number of elements in each new slice.
	Length = 8
)

// Damage gathers the bits in which what was read differs from Word, by the way in which the program held the object.
type Damage struct{ Address, Integer, KeepAlive, Copy, Order int }

// Cycles counts the collections that have ended.
var Cycles atomic.Int64

// New returns a slice of arrays of words that nothing else refers to.
//
//go:noinline
func New[Row any]() []Row {
	rows := make([]Row, Length)
	words := unsafe.Slice((*int)(unsafe.Pointer(&rows[0])), Length*unsafe.Sizeof(rows[0])/8)
	for i := range words {
		words[i] = Word
	}
	return rows
}

func NewWord() *int { return &New[[2]int]()[Length-1][1] }

// A Handle stands for a resource that a cleanup gives back.
type Handle struct{ State *atomic.Int64 }

//go:noinline
func Open() *Handle {
	h := &Handle{new(atomic.Int64)}
	h.State.Store(Word)
	runtime.AddCleanup(h, func(state *atomic.Int64) { state.Store(0) }, h.State)
	return h
}

// A Loan uses the resource without going through its handle.
type Loan struct {
	handle *Handle
	state  *atomic.Int64
}

func Borrow(h *Handle) Loan { return Loan{h, h.State} }

func (l Loan) Read() int {
	state := l.state.Load()
	runtime.KeepAlive(l.handle)
	return int(state)
}

// BytesOf and StringOf are the sixth pattern of package unsafe's documentation.
func BytesOf(s string) (b []byte) {
	from, to := (*reflect.StringHeader)(unsafe.Pointer(&s)), (*reflect.SliceHeader)(unsafe.Pointer(&b))
	to.Data, to.Len, to.Cap = from.Data, from.Len, from.Len
	return b
}

func StringOf(b []byte) (s string) {
	from, to := (*reflect.SliceHeader)(unsafe.Pointer(&b)), (*reflect.StringHeader)(unsafe.Pointer(&s))
	to.Data, to.Len = from.Data, from.Len
	return s
}

// Pause is a call during which the stack moves and a whole collection passes.
//
//go:noinline
func Pause() {
	descend(40)
	for until := Cycles.Load() + 2; Cycles.Load() < until; {
		runtime.Gosched()
	}
}

//go:noinline
func descend(depth int) byte {
	var room [256]byte
	if depth > 0 {
		room[depth] = descend(depth - 1)
	}
	return room[depth/2]
}

// A Program spins in each of its loops for the given number of collections.
type Program struct {
	Seed int
	Run  func(flag bool, cycles int64) Damage
}

// Main prints a line for each program, and exits with 1 if any of them read damaged memory.
func Main(programs []Program) {
	runtime.GOMAXPROCS(2)
	go func() {
		for {
			runtime.GC()
			Cycles.Add(1)
		}
	}()
	status := 0
	for _, p := range programs {
		result := make(chan Damage)
		go func() { result <- p.Run(p.Seed%2 == 0, 20) }()
		damage := reflect.ValueOf(<-result)
		verdict := "holds"
		for i := range damage.NumField() {
			if damage.Field(i).Int() != 0 {
				verdict, status = "FAILS", 1
				println("damage:", damage.Type().Field(i).Name)
			}
		}
		println("program", p.Seed, verdict)
	}
	os.Exit(status)
}
