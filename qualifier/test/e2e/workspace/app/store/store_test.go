// Package store needs a flag, and the other module's cgo.
package store

import (
	"flag"
	"testing"

	"example.com/lib/sum"
)

var db = flag.String("db", "", "where the data is")

func TestStore(t *testing.T) {
	if *db != "in memory" || sum.Of(1, 1) != 2 {
		t.Fatalf("-db is %q", *db)
	}
}
