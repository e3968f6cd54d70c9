package sum

// static int add(int a, int b) { return a + b; }
import "C"

func add(a, b int) int { return int(C.add(C.int(a), C.int(b))) }
