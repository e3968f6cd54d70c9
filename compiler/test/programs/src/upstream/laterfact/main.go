// A length says nothing about what is computed before make has checked it.
package main

var (
	kept []byte
	got  int
)

var cases = []struct {
	run  func(n int)
	want int
}{
	{func(n int) { got = n / 4; kept = make([]byte, n); got += len(kept) }, -2},
	{func(n int) { got = n >> 60; kept = make([]byte, n); got += len(kept) }, -1},
	{func(n int) { got = n % 8; kept = make([]byte, 0, n); got += cap(kept) }, -1},
	{func(n int) {
		got = n / 3
		if b := make([]byte, n); len(b) > 2 {
			kept = b
		}
	}, -3},
	{func(n int) {
		got = n / 2
		b := make([]byte, n)
		copy(b, kept)
		kept = b[:len(b)/2]
	}, -4},
}

func main() {
	for i, c := range cases {
		func() {
			defer func() { recover() }()
			c.run(-9)
		}()
		if got != c.want {
			println("WRONG in case", i, got)
		}
	}
}
