// Package doc has no tests.
package doc

func Name() string { return "doc" }
