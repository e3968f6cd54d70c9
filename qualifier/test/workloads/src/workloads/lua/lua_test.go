// An interpreter of bytecode.
package lua

import (
	"testing"
	. "workloads/inputs"

	lua "github.com/yuin/gopher-lua"
)

const script = `
local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
local composite, primes = {}, {}
for i = 1, 50000 do composite[i] = false end
for i = 2, 50000 do
  if not composite[i] then
    primes[#primes + 1] = {value = i, text = tostring(i)}
    for j = i * i, 50000, i do composite[j] = true end
  end
end
table.sort(primes, function(a, b) return a.text < b.text end)
answer = fib(24) .. " " .. #primes .. " " .. primes[#primes].value
`

func BenchmarkScript(b *testing.B) {
	for b.Loop() {
		state := lua.NewState()
		Check(state.DoString(script))
		Want(b, state.GetGlobal("answer").String(), "46368 5133 9973")
		state.Close()
	}
}
