// Package sum needs cgo, and has a file that does not say so.
package sum

func Of(a, b int) int { return add(a, b) }
