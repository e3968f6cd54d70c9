// A pointer that has been through generic code still points to what it did.
package main

type box[T any] struct{ value T }

//go:noinline
func same[T any](value T) T { return value }

//go:noinline
func boxed[T any](value T) box[T] { return box[T]{value} }

//go:noinline
func throughResult[T any](place *T, first, second T) T {
	alias := same(place)
	*alias = first
	*place = second
	return *alias
}

//go:noinline
func throughField[T any](place *T, first, second T) T {
	alias := boxed(place).value
	*place = first
	*alias = second
	return *place
}

func main() {
	var place *int
	first, second := new(int), new(int)
	if throughResult(&place, first, second) != second {
		println("WRONG through a result")
	}
	if throughField(&place, first, second) != second {
		println("WRONG through a field")
	}
}
