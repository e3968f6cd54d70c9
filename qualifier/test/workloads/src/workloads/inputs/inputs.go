// Package inputs holds what several workloads read, and how they check their answers.
package inputs

import (
	"math/rand"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Must returns the value of a call that may not fail.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check ends the program at an error.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Want fails the benchmark if its answer is wrong.
func Want[T comparable](b *testing.B, got, want T) {
	if got != want {
		b.Fatalf("got %v, want %v", got, want)
	}
}

// OfGo names a file among the installed Go's sources.
func OfGo(path string) string { return filepath.Join(runtime.GOROOT(), "src", path) }

// Book is half a megabyte of English.
func Book() []byte { return Must(os.ReadFile(OfGo("testdata/Isaac.Newton-Opticks.txt"))) }

// Words returns the first words of the book.
func Words(count int) []string {
	return strings.FieldsFunc(string(Book()[:8*count+1000]), func(r rune) bool { return r < 'a' || r > 'z' })[:count]
}

// An Order is what encoders are given.
type Order struct {
	ID       int
	Customer string
	Paid     bool
	Total    float64
	Tags     []string
	Counts   map[string]int
}

// Orders returns the same ones every time.
func Orders(count int) []Order {
	random, words := rand.New(rand.NewSource(1)), Words(2000)
	word := func() string { return words[random.Intn(len(words))] }
	orders := make([]Order, count)
	for i := range orders {
		orders[i] = Order{i, word() + " " + word(), i%3 == 0, float64(random.Intn(1e6)) / 100,
			[]string{word(), word(), word()}, map[string]int{word(): random.Intn(99), word(): random.Intn(9999)}}
	}
	return orders
}
