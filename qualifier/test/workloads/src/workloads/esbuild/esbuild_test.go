// A parser, a minifier and a printer of JavaScript.
package esbuild

import (
	"fmt"
	"strings"
	"testing"
	. "workloads/inputs"

	"github.com/evanw/esbuild/pkg/api"
)

const function = `export function %[1]s_%[2]d(items, options = {limit: %[2]d}) {
  const seen = new Map(), unused = 1 + 2;
  for (const {name, weight} of items) {
    if (weight === undefined || !(weight > options.limit)) { continue; } else { seen.set(name, weight * 2); }
  }
  class Box { constructor(value) { this.value = value; } get size() { return this.value?.length ?? 0; } }
  return [...seen].map(([key, value]) => new Box("mark" + "ed" + key + value)).filter(box => box.size > 3);
}
`

func BenchmarkMinify(b *testing.B) {
	const functions = 1200
	var source strings.Builder
	for i, word := range Words(functions) {
		fmt.Fprintf(&source, function, word, i)
	}
	for b.Loop() {
		result := api.Transform(source.String(), api.TransformOptions{MinifySyntax: true, MinifyWhitespace: true, MinifyIdentifiers: true})
		Want(b, len(result.Errors), 0)
		Want(b, strings.Count(string(result.Code), `"marked"`), functions)
		Want(b, strings.Contains(string(result.Code), "options"), false)
	}
}
