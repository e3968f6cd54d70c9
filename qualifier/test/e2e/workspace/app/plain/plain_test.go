//go:build integration

package plain

import "testing"

func TestName(t *testing.T) {
	if Name() != "doc" {
		t.Fail()
	}
}
