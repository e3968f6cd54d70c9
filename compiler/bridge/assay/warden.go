// A test may start the go command with an environment of its own. Without its
// run's settings, the baseline would then use LLVM, and the LLVM build the
// defaults. assay runs each test below a warden process, which stays an
// ancestor of all that the test starts, and has the settings among its
// arguments. Those can be read across user namespaces, unlike its environment.

package assay

import (
	"internal/buildcfg"
	"os"
	"slices"
	"strings"
)

func adoptSettingsOfRun() {
	for _, word := range argumentsOfWarden() {
		name, value, _ := strings.Cut(word, "=")
		if strings.HasPrefix(name, "ASSAY_") && os.Getenv(name) == "" {
			os.Setenv(name, value)
		}
	}
}

// isForeignBuildOfTest is true when a test builds for a platform that the core lacks. No verdict is about such code.
func isForeignBuildOfTest() bool {
	targets := []string{"linux/amd64", "linux/arm64", "darwin/arm64"}
	return !slices.Contains(targets, buildcfg.GOOS+"/"+buildcfg.GOARCH) && argumentsOfWarden() != nil
}

// argumentsOfWarden gives those before the test's command, or nil outside a test.
func argumentsOfWarden() []string {
	for process := parentOf("self"); process != ""; process = parentOf(process) {
		line, _ := os.ReadFile("/proc/" + process + "/cmdline")
		own, _, _ := strings.Cut(string(line), "\x00--\x00")
		if words := strings.Split(own, "\x00"); len(words) > 1 && words[1] == "--as-warden" {
			return words
		}
	}
	return nil
}

// parentOf gives the empty text for a process that cannot be seen.
func parentOf(process string) string {
	status, _ := os.ReadFile("/proc/" + process + "/status")
	_, rest, _ := strings.Cut(string(status), "\nPPid:\t")
	parent, _, _ := strings.Cut(rest, "\n")
	return parent
}
