// A backtracking matcher of regular expressions.
package backtrack

import (
	"regexp"
	"testing"
	. "workloads/inputs"

	"github.com/dlclark/regexp2"
)

func BenchmarkFindAll(b *testing.B) {
	const pattern = `[A-Z][a-z]+ (?:of|and|in) (?:the )?[A-Za-z]+|[a-z]+ing [a-z]+`
	text := Book()[:200000]
	ours, want := regexp2.MustCompile(pattern, 0), len(regexp.MustCompile(pattern).FindAll(text, -1))
	for b.Loop() {
		count := 0
		for match := Must(ours.FindStringMatch(string(text))); match != nil; match = Must(ours.FindNextMatch(match)) {
			count++
		}
		Want(b, count, want)
	}
}
