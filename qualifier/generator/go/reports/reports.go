// The regression set: one function for each report of wrong code, in LLVM or in Go, whose pattern Go can reach.
//
// The harness calls each function whose name starts with "report" with random and edge values, and compares its results
// and its slices with stock Go's. The slices of a call have one length, and may overlap. A function must end quickly,
// and give the same result on every target.
package main

import (
	"math"
	"math/bits"
)

// X86 took the high part of a 64-bit product of 16-bit lanes from a 16-bit multiplication, and lost its sign.
// https://github.com/llvm/llvm-project/issues/218844
//
//go:noinline
func reportMulHigh16(samples, gains []int16) {
	gains = gains[:len(samples)]
	for i, sample := range samples {
		samples[i] = int16(int64(sample) * int64(gains[i]) >> 35)
	}
}

// X86 made a shift by 15 into a multiplication of 16-bit pairs, where the factor is negative.
// https://github.com/llvm/llvm-project/pull/206473
//
//go:noinline
func reportPairsShiftedBy15(sums []int32, samples []int16) {
	for i := range len(samples) / 2 {
		sums[i] = int32(samples[2*i])<<15 + int32(samples[2*i+1])<<15
	}
}

// AArch64 took an absolute difference although the sign came from a third vector.
// https://github.com/llvm/llvm-project/issues/88784
//
//go:noinline
func reportForeignSign(signs []int16, a, b []uint8) {
	a, b = a[:len(signs)], b[:len(signs)]
	for i := range signs {
		sign := signs[i] >> 15
		signs[i] = (int16(a[i]) - int16(b[i]) + sign) ^ sign
	}
}

// An unsigned saturation of lanes became a signed one.
// https://github.com/llvm/llvm-project/issues/201780
//
//go:noinline
func reportUnsignedPack(packed []uint8, levels []uint16) {
	levels = levels[:len(packed)]
	for i, level := range levels {
		packed[i] = uint8(min(level, math.MaxUint8))
	}
}

// The vectoriser scaled the index of the last match twice.
// https://github.com/llvm/llvm-project/issues/219211
//
//go:noinline
func reportLastMatch(values []int32, limit int32) int32 {
	offset := int32(-1)
	for i := range int32(len(values)) {
		if values[i] < limit {
			offset = i * 8
		}
	}
	return offset
}

// A count in 8 bits came out wrong from a partial reduction on AArch64.
// https://github.com/llvm/llvm-project/issues/176954
//
//go:noinline
func reportNarrowCount(flags []uint32) int8 {
	var count int8
	for _, flag := range flags {
		if flag != 0 {
			count++
		}
	}
	return count
}

// The vectoriser moved a load of a strided group above a store to the same element.
// https://github.com/llvm/llvm-project/issues/63602
//
//go:noinline
func reportStridedUpdate(cells []int32, start, mask int32) {
	for i := 2; i < len(cells); i += 3 {
		cells[i] = start
		cells[i-1] &= mask
		cells[i] += 5
	}
}

// An inner loop was vectorised without a test that its input overlaps the element that it updates.
// https://github.com/llvm/llvm-project/issues/57315
//
//go:noinline
func reportNestedOverlap(totals, terms []uint32) {
	for row := range totals {
		for i := range terms {
			totals[row] ^= terms[i] + 1
		}
	}
}

// The SLP vectoriser narrowed a reduction by "and" to one byte, and lost the others.
// https://github.com/llvm/llvm-project/issues/86784
//
//go:noinline
func reportNarrowedReduction(words [8]int64, common int32) (int32, uint8) {
	var parity uint8
	for i := range words {
		common &= int32(words[i])
		parity ^= uint8(words[i]) + uint8(i)
	}
	return common, parity
}

// The SLP vectoriser took absolute values after their truncation.
// https://github.com/llvm/llvm-project/issues/112577
//
//go:noinline
func reportTruncatedAbsolute(v [4]int32) [4]int32 {
	return [4]int32{scaledMagnitude(v[0]), scaledMagnitude(v[1]), scaledMagnitude(v[2]), scaledMagnitude(v[3])}
}

func scaledMagnitude(x int32) int32 {
	product := int64(x) * 300000007
	if product < 0 {
		product = -product
	}
	return int32(product)
}

// A vector test for divisibility by unequal constants was wrong for the smallest integer.
// https://github.com/llvm/llvm-project/issues/77169
//
//go:noinline
func reportDivisibleLanes(v [4]int32) [4]int32 {
	return [4]int32{oneIf(v[0]%2 == 0), oneIf(v[1]%3 == 0), oneIf(v[2]%4 == 0), oneIf(v[3]%6 == 0)}
}

func oneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// Selection dropped the clearing of the high bits that a shift to the right does.
// https://github.com/llvm/llvm-project/issues/128309
//
//go:noinline
func reportShiftedSum(x uint64) uint64 {
	top := x<<48&(0x5a3c<<48) + 9<<48
	return top >> 48 & x
}

// X86 compared only two bytes to tell whether a word equals its own rotation.
// https://github.com/llvm/llvm-project/issues/108722
//
//go:noinline
func reportEqualsRotation(x uint32) (asGiven, withEqualEnds bool) {
	ends := x<<8>>8 | x<<24
	return bits.RotateLeft32(x, -8) == x, bits.RotateLeft32(ends, -8) == ends
}

// Two shifts of a 32-bit word were taken for a swap of its low bytes, although a third byte reaches the result.
// https://github.com/llvm/llvm-project/issues/55484
//
//go:noinline
func reportFalseByteSwap(x uint32) int64 {
	return int64(int16(x<<8 | x>>8))
}

// 1 << cttz(x) became x & -x across an extension, which is wrong for zero.
// https://github.com/llvm/llvm-project/issues/94824
//
//go:noinline
func reportLowestBit(x uint8, y uint16) (uint16, uint32) {
	return 1 << bits.TrailingZeros8(x), 1 << bits.TrailingZeros16(y)
}

// IndVarSimplify widened a sum of sign-extended counters, which then no longer wrapped at 16 bits.
// https://github.com/llvm/llvm-project/issues/135182
//
//go:noinline
func reportWidenedCounter(out []uint32, counter int8) {
	for i := range out {
		out[i] = uint32(uint16(int16(counter) + int16(counter)))
		counter++
	}
}

// InstCombine replaced the result of a switch by its operand, also for the default, which shared an arm with a case.
// https://github.com/llvm/llvm-project/issues/55721
//
//go:noinline
func reportSwitchIdentity(x uint8) uint8 {
	switch x & 15 {
	case 2:
		return 2
	case 5:
		return 5
	case 11:
	}
	return 11
}

// AArch64 merged two comparisons into one of a maximum, which is wrong for a signalling NaN.
// https://github.com/llvm/llvm-project/issues/223089
//
//go:noinline
func reportEitherReaches(a, b, limit float32, payload uint16) (asGiven, withSignallingNaN bool) {
	signalling := math.Float32frombits(0x7f800001 | uint32(payload))
	return eitherReaches(a, b, limit), eitherReaches(a, signalling, limit)
}

//go:noinline
func eitherReaches(a, b, limit float32) bool {
	first, second := a >= limit, b >= limit
	return first || second
}

// Selection made a minimum of a choice between a float and zero.
// https://github.com/llvm/llvm-project/issues/93414
//
//go:noinline
func reportAtMostZero(x float64) float64 {
	if x < 0 {
		return x
	}
	return 0
}

// The vectoriser took the least value of a counter that wraps for its last.
// https://github.com/llvm/llvm-project/issues/173459
//
//go:noinline
func reportWrappingLastMatch(numbers []int8, least, counter, found int8) int8 {
	for _, number := range numbers {
		if number >= least {
			found = counter * -28
		}
		counter++
	}
	return found
}

// InstCombine dropped a choice between floats that compare equal, and with it the sign of a zero.
// https://github.com/llvm/llvm-project/issues/140994
//
//go:noinline
func reportChoiceOfZero(x, y float64) bool {
	chosen := y
	if x != y {
		chosen = x
	}
	return chosen == 0 && math.Signbit(chosen)
}

// MemCpyOpt took a move for redundant after a clear, although its source reaches past what was cleared.
// https://github.com/llvm/llvm-project/pull/206451
//
//go:noinline
func reportMoveAfterClear(buffer [48]uint8) [48]uint8 {
	clear(buffer[:32])
	copy(buffer[:32], buffer[8:40])
	return buffer
}

// Go interleaved the loads and stores of an assignment between arrays that partly overlap.
// https://github.com/golang/go/issues/54467
//
//go:noinline
func reportOverlappingArrays(words []uint32) {
	if len(words) >= 10 {
		*(*[7]uint32)(words[3:]) = *(*[7]uint32)(words)
	}
}

// Go's prove pass took a length less an index for non-negative, from a bound on their sum.
// https://github.com/golang/go/issues/76709
//
//go:noinline
func reportLengthLessIndex(items []uint8, index uint8) int {
	if i := int(index); i <= 200-len(items) {
		return (len(items) - i) / 4
	}
	return 0
}

// Go took a counter that steps down for one that cannot wrap, and its loop never ended.
// https://github.com/golang/go/issues/53653
//
//go:noinline
func reportCounterWraps(extra uint8) (rounds int) {
	for i := math.MinInt64 + int64(extra); i >= math.MinInt64; i-- {
		if i > 0 || rounds > 300 {
			break
		}
		rounds++
	}
	return rounds
}

// Go's native back end for arm64 leaves y unwidened: the row unwidened-after-join of compiler/upstream/faults.json.
//
//go:noinline
func reportUnwidenedAfterJoin(a, b, c int64) (uint64, int64) {
	wideBeforeJoin = c
	spillRegisters()
	y := uint16(wideBeforeJoin) | 1
	if wideBeforeJoin > 0 {
		spillRegisters()
		narrowAtJoin, wideBeforeJoin = y, a*b
	}
	return uint64(y), a ^ b
}

var (
	wideBeforeJoin int64
	narrowAtJoin   uint16
)

//go:noinline
func spillRegisters() {}
