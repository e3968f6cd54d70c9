package good

import (
	"fmt"
	"os"
	"testing"
)

func TestSum(t *testing.T) {
	want, err := os.ReadFile("testdata/sum.txt")
	if got := fmt.Sprintln(Sum(10)); err != nil || got != string(want) {
		t.Fatalf("got %q, want %q (%v)", got, want, err)
	}
}

func TestZero(t *testing.T) {
	if Sum(0) != 0 {
		t.Fail()
	}
}
