// A parser that builds a tree, and a renderer.
package markdown

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	. "workloads/inputs"

	"github.com/yuin/goldmark"
)

func BenchmarkRender(b *testing.B) {
	const sections = 3000
	var source, page bytes.Buffer
	words := Words(9000)
	for i := range sections {
		w := words[2*i:]
		fmt.Fprintf(&source, "## %s\n\n%s *%s* and **%s**, [%s](/%d) `%s`.\n\n- %s\n- %s\n\n> %s\n\n",
			w[0], strings.Join(w[1:40], " "), w[40], w[41], w[42], i, w[43], w[44], w[45], strings.Join(w[46:60], " "))
	}
	for b.Loop() {
		page.Reset()
		Check(goldmark.Convert(source.Bytes(), &page))
	}
	for _, tag := range []string{"<h2>", "<em>", "<strong>", "<a ", "<code>", "<ul>", "<blockquote>"} {
		Want(b, bytes.Count(page.Bytes(), []byte(tag)), sections)
	}
}
