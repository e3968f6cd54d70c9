// Package victim passes, unless the sabotaging pass plugin compiles it.
package victim

import (
	"os"
	"testing"
	"time"
)

//go:noinline
func firstVictim() int { return 0 }

//go:noinline
func secondVictim() int { return 0 }

func TestOne(t *testing.T) {
	if secondVictim() != 0 {
		t.Fail()
	}
}

//go:noinline
func isDoomed() int { return 0 }

func TestLowering(t *testing.T) {
	if isDoomed() != 0 {
		t.Fail()
	}
}

func TestPairOneTimeInThree(t *testing.T) {
	if firstVictim()+secondVictim() == 2 && isThirdCall() {
		t.Fail()
	}
}

func TestHang(t *testing.T) {
	for firstVictim() != 0 {
		time.Sleep(time.Second)
	}
}

// isThirdCall holds for every third call, counted over all processes.
func isThirdCall() bool {
	marks, _ := os.ReadFile("calls")
	os.WriteFile("calls", append(marks, '.'), 0o666)
	return len(marks)%3 == 0
}
