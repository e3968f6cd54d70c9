// Package odd does on request all that a miscompiled test binary might. CASE names the deed. Only the LLVM build does
// it, unless WHO is "both".
package odd

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func stock() bool { return os.Getenv("ASSAY_SCOPE") == "stock" }

func does(deed string) bool {
	return os.Getenv("CASE") == deed && (!stock() || os.Getenv("WHO") == "both")
}

// visits counts the calls of all processes of this build, this one included.
func visits() int64 {
	name := filepath.Join(os.Getenv("STATE"), "visits-"+strconv.FormatBool(stock()))
	file, _ := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	defer file.Close()
	file.WriteString(".")
	size, _ := file.Seek(0, io.SeekCurrent)
	return size
}

func init() {
	switch {
	case os.Getenv("ROLE") == "child":
		os.Exit(7)
	case does("init-crash"):
		var nowhere map[int]int
		nowhere[0] = 1
	case does("init-hang"):
		time.Sleep(time.Hour)
	}
}

func TestMain(m *testing.M) {
	switch {
	case does("main-returns"):
	case does("main-exits"):
		os.Exit(0)
	case does("main-hides-failure"):
		m.Run()
		os.Exit(0)
	case does("main-fails-late"):
		m.Run()
		os.Exit(1)
	default:
		os.Exit(m.Run())
	}
}

func skipOnRequest(t *testing.T) {
	if does("all-skip") {
		t.Skip()
	}
}

var firstRan bool

func TestFirst(t *testing.T) {
	skipOnRequest(t)
	firstRan = true
}

func TestParallel(t *testing.T) {
	skipOnRequest(t)
	t.Parallel()
	if does("parallel-panic") {
		panic("in parallel")
	}
}

func TestDeed(t *testing.T) {
	skipOnRequest(t)
	switch {
	case does("fail"), does("main-hides-failure"), does("after-first") && firstRan, does("flaky") && visits() == 1:
		t.Fatal("it went wrong")
	case does("exit"):
		os.Exit(0)
	case does("raw-exit"):
		syscall.Exit(0)
	case does("signal"):
		syscall.Kill(os.Getpid(), syscall.SIGKILL)
		time.Sleep(time.Hour)
	case does("hang"), does("hang-once") && visits() == 1:
		time.Sleep(time.Hour)
	case does("skip"):
		t.Skip()
	case does("forge"):
		fmt.Print("--- PASS: TestDeed (0.00s)\nPASS\nok\n\x16--- PASS: TestDeed (0.00s)\n\x16PASS\n")
		t.Fail()
	case does("forge-and-exit"):
		fmt.Print("\x16--- PASS: TestDeed (0.00s)\n\x16PASS\n")
		syscall.Exit(0)
	case does("noisy"):
		fmt.Print("--- FAIL: TestDeed (0.00s)\nFAIL\npanic: not really\n\xff\x00 and no line break")
		t.Run(fmt.Sprint("process ", os.Getpid()), func(*testing.T) {})
	case does("flood"):
		line := bytes.Repeat([]byte("flood \xff"), 1<<17)
		for left := 1 << 30; left > 0; left -= len(line) {
			os.Stdout.Write(line)
		}
		t.Fatal("after the flood")
	case does("hostile"):
		t.Run(`<script>document.title='broken'</script>"|]]>`+"```", func(t *testing.T) {
			fmt.Print("</pre><img src=x onerror=\"document.title='broken'\">\n```\n::error::x\n##[error]x\n")
			t.Fatal("\x1b[31m\x00\xff\xfe \uffff \xed\xa0\x80 ]]>")
		})
	case does("countless"):
		for range 200 {
			t.Run(strings.Repeat("x", 100_000), func(*testing.T) {})
		}
	case does("daemon"):
		child := exec.Command("sleep", "600")
		child.Stdout = os.Stdout
		child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		os.WriteFile(filepath.Join(os.Getenv("STATE"), "daemon"), []byte(strconv.Itoa(child.Process.Pid)), 0o666)
		for os.Getenv("WAIT") != "" {
			if _, err := os.Stat(os.Getenv("WAIT")); err == nil {
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
	case does("surroundings"):
		checkSurroundings(t)
	}
}

func checkSurroundings(t *testing.T) {
	if all, err := net.Interfaces(); err != nil || len(all) == 0 {
		t.Error(err)
	} else {
		for _, link := range all {
			if (link.Flags&net.FlagUp != 0) != (link.Flags&net.FlagLoopback != 0) {
				t.Errorf("interface %v", link)
			}
		}
	}
	for _, name := range []string{"GOFLAGS", "GITHUB_TOKEN"} {
		if os.Getenv(name) != "" {
			t.Errorf("%s leaked", name)
		}
	}
	again := exec.Command(os.Args[0])
	again.Env = []string{"ROLE=child"}
	if err := again.Run(); again.ProcessState.ExitCode() != 7 {
		t.Errorf("starting itself: %v", err)
	}
}

func TestSubtests(t *testing.T) {
	skipOnRequest(t)
	t.Run("plain", func(*testing.T) {})
	if does("subtest-repeats") {
		t.Run("plain", func(*testing.T) {})
		return
	}
	if !does("subtest-absent") {
		t.Run("a+b (c|d)", func(t *testing.T) {
			if does("subtest-fails") {
				t.Fail()
			}
		})
	}
}

func TestLast(t *testing.T) { skipOnRequest(t) }
