// Package plain has its only test behind a tag.
package plain

import "example.com/lib/doc"

func Name() string { return doc.Name() }
