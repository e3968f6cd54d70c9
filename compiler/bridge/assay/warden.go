// A test may start the go command with an environment of its own. Without its
// run's settings, the baseline would then use LLVM, and the LLVM build the
// defaults. assay runs each test below a warden process, which stays an
// ancestor of all that the test starts, and has the settings among its
// arguments. Those can be read across user namespaces, unlike its environment.

package assay

import (
	"os"
	"strings"
)

func adoptSettingsOfRun() {
	for process := parentOf("self"); process != ""; process = parentOf(process) {
		line, _ := os.ReadFile("/proc/" + process + "/cmdline")
		words := strings.Split(string(line), "\x00")
		if len(words) < 2 || words[1] != "--as-warden" {
			continue
		}
		for _, word := range words {
			if word == "--" {
				break
			}
			name, value, _ := strings.Cut(word, "=")
			if strings.HasPrefix(name, "ASSAY_") && os.Getenv(name) == "" {
				os.Setenv(name, value)
			}
		}
		return
	}
}

// parentOf gives the empty text for a process that cannot be seen.
func parentOf(process string) string {
	status, _ := os.ReadFile("/proc/" + process + "/status")
	_, rest, _ := strings.Cut(string(status), "\nPPid:\t")
	parent, _, _ := strings.Cut(rest, "\n")
	return parent
}
