// Package user depends on package good.
package user

import (
	"testing"

	"example.com/m/good"
)

func TestUse(t *testing.T) {
	if got := good.Sum(3); got != 6 {
		t.Fatalf("got %d", got)
	}
}
