#include "qualifier/generator/Forms.h"

namespace assay {
namespace {

using enum Form::For;

constexpr size_t arithmeticRows = 10;

constexpr Form valueTable[] = {
    // Arithmetic.
    {12, All, "($0 + $1)", "tt"},
    {10, All, "($0 - $1)", "tt"},
    {14, Integers, "($0 * $1)", "tt"},
    {6, All, "($0 + @K)", "t"},
    {3, All, "(@K - $0)", "t"},
    {6, Integers, "($0 * @K)", "t"},
    {3, All, "(-$0)", "t"},
    {4, Integers, "($0 / @D)", "t"},
    {4, Integers, "($0 % @D)", "t"},
    {6, Integers, "($0 << @S)", "t"},

    // Less usual arithmetic.
    {1, Integers, "($0 / ($1 | 1))", "tt"},
    {1, Integers, "($0 % ($1 | 1))", "tt"},
    {1, Integers, "(@K / ($0 | 1))", "t"},
    {1, Integers, "(($0 + $1 + 1) >> 1)", "tt"},
    {1, Integers, "(($0 & $1) + (($0 ^ $1) >> 1))", "tt"},
    {1, Integers, "@T(mulHigh(uint64($0), uint64($1)))", "tt"},
    {1, Integers, "@T(carry(uint64($0), uint64($1)))", "tt"},
    {2, Integers, "@T(highSum(uint64($0), uint64($1), uint64($2)))", "ttt"},
    {1, Integers, "@T(highDifference(uint64($0), uint64($1), uint64($2)))", "ttt"},
    {1, Integers, "@T(wideQuotient(uint64($0), uint64($1)))", "tt"},
    {1, Integers, "($0 / @D * @D)", "t"},
    {1, Integers, "pick($1 == 0, $0, $0/($1|pick[@T]($1 == 0, 1, 0)))", "tt"},

    // Bits.
    {5, Integers, "($0 & $1)", "tt"},
    {5, Integers, "($0 | $1)", "tt"},
    {5, Integers, "($0 ^ $1)", "tt"},
    {2, Integers, "($0 &^ $1)", "tt"},
    {2, Integers, "(^$0)", "t"},
    {6, Integers, "($0 & @M)", "t"},
    {3, Integers, "($0 | @M)", "t"},
    {3, Integers, "($0 ^ @K)", "t"},
    {7, Integers, "($0 >> @S)", "t"},
    {2, Integers, "($0 << ($1 & @B))", "to"},
    {2, Integers, "($0 >> ($1 & @B))", "to"},
    {1, Integers, "($0 << uint8($1))", "to"},
    {1, Integers, "($0 >> uint8($1))", "to"},
    {2, Integers, "(@T(1) << ($0 & @B))", "t"},
    {1, Integers, "(@T(@K) >> ($0 & @B))", "t"},
    {3, Integers, "($0 >> @S & @M)", "t"},
    {1, Integers, "($0<<@S | $1)", "tt"},
    {1, Integers, "($0 << @S >> @R)", "t"},
    {1, Integers, "($0<<@S | $1>>@Q)", "tt"},
    {2, Integers, "($0<<@S | @T(@U($1)>>@Q)&@M)", "tt"},
    // Not by -$2 with two operands; see double-shift-by-zero in compiler/upstream/faults.json.
    {1, Integers, "($0<<($2&@B) | @T(@U($1)>>1>>(^$2&@B)))", "ttt"},
    {1, Integers, "($0&@M | $1&@M)", "tt"},
    {1, Wide, "(@T(uint8($0)) | @T(uint8($1))<<8)", "oo"},
    {1, Integers, "($0 & (@T(1)<<($1&@B) - 1))", "tt"},
    {1, Integers, "($0 & ($0 - 1))", "t"},
    {1, Integers, "($0 & -$0)", "t"},
    {1, Integers, "($0 ^ ($0 - 1))", "t"},
    {1, Integers, "($0&$1 | $2&^$1)", "ttt"},
    {1, Integers, "@T(bits.RotateLeft@W(@U($0), @S))", "t"},
    {1, Integers, "@T(bits.RotateLeft@W(@U($0), int($1)))", "to"},
    {2, Integers, "@T(bits.OnesCount@W(@U($0)))", "t"},
    {2, Integers, "@T(bits.LeadingZeros@W(@U($0)))", "t"},
    {2, Integers, "@T(bits.TrailingZeros@W(@U($0)))", "t"},
    {1, Integers, "@T(bits.Len@W(@U($0)))", "t"},
    {1, Integers, "@T(bits.Reverse@W(@U($0)))", "t"},
    {2, Wide, "@T(bits.ReverseBytes@W(@U($0)))", "t"},

    // Choices and saturation.
    {3, All, "min($0, $1)", "tt"},
    {3, All, "max($0, $1)", "tt"},
    {2, All, "min($0, @K)", "t"},
    {2, All, "max($0, @K)", "t"},
    {1, All, "min(max($0, @K), @K)", "t"},
    {6, All, "pick($0, $1, $2)", "ctt"},
    {3, All, "pick($0, $1, @K)", "ct"},
    {2, All, "pick($0, $1, 0)", "ct"},
    {2, All, "pick[@T]($0, @K, @K)", "c"},
    {3, All, "pick($0 @C $1, $0, $1)", "tt"},
    {2, All, "pick($0 @C @K, $0 @A $1, $0)", "tt"},
    {1, All, "pick($0 @C 0, -$0, $0)", "t"},
    {2, Signed, "pick($0 < 0, -$0, $0)", "t"},
    {1, All, "pick($0 > $1, $0-$1, $1-$0)", "tt"},
    {1, Integers, "pick($0 > $1, $0-$1, 0)", "tt"},
    {1, Signed, "pick(($0+$1^$0)&($0+$1^$1) < 0, $0>>@B^@X, $0+$1)", "tt"},
    {1, Unsigned, "pick($0+$1 < $0, @X, $0+$1)", "tt"},
    {3, Integers, "pick[@T]($0, 1, 0)", "c"},
    {1, Signed, "pick[@T]($0, -1, 0)", "c"},
    {1, Integers, "pick($0 < $1, ^@T(0), pick[@T]($0 > $1, 1, 0))", "tt"},
    {1, All, "[4]@T{@K, @K, @K, @K}[$0&3]", "o"},
    {1, All, "opaque($0)", "t"},

    // Floats.
    {12, Floats, "@T($0 * $1)", "tt"},
    {5, Floats, "@T($0 * @K)", "t"},
    {5, Floats, "@T($0 / $1)", "tt"},
    {3, Floats, "@T($0 / @D)", "t"},
    {1, Floats, "@T(@K / $0)", "t"},
    {3, Floats, "@T(math.Abs(float64($0)))", "t"},
    {2, Floats, "@T(math.Sqrt(float64($0)))", "t"},
    {1, Floats, "@T(math.Floor(float64($0)))", "t"},
    {1, Floats, "@T(math.Ceil(float64($0)))", "t"},
    {1, Floats, "@T(math.Trunc(float64($0)))", "t"},
    {1, Floats, "@T(math.Round(float64($0)))", "t"},
    {1, Floats, "@T(math.RoundToEven(float64($0)))", "t"},
    {2, Floats, "@T(math.Copysign(float64($0), math.Float64frombits(bitsOf($1))))", "tf"},
    {1, Floats, "@T(math.FMA(float64($0), float64($1), float64($2)))", "ttt"},
    {1, Floats, "math.Float@Wfrombits(@U($0))", "o"},
    {1, Integers, "@T(bitsOf($0) >> 32)", "f"},
};

// Most of what LLVM rewrites is two to four of these in a row.
constexpr Form stepTable[] = {
    {10, All, "($0 + $1)", "tt"},
    {7, All, "($0 - $1)", "tt"},
    {7, Integers, "($0 * $1)", "tt"},
    {8, Integers, "($0 & $1)", "tt"},
    {8, Integers, "($0 | $1)", "tt"},
    {6, Integers, "($0 ^ $1)", "tt"},
    {8, All, "($0 + @K)", "t"},
    {2, All, "(@K - $0)", "t"},
    {4, Integers, "($0 * @K)", "t"},
    {8, Integers, "($0 & @M)", "t"},
    {3, Integers, "($0 | @M)", "t"},
    {3, Integers, "($0 ^ @K)", "t"},
    {10, Integers, "($0 << @S)", "t"},
    {12, Integers, "($0 >> @S)", "t"},
    {3, Integers, "@T(@U($0) >> @S)", "t"},
    {2, Integers, "($0 << ($1 & @B))", "tt"},
    {2, Integers, "($0 >> ($1 & @B))", "tt"},
    {2, Integers, "($0<<@S | $1)", "tt"},
    {2, Integers, "($0 >> @S & @M)", "t"},
    {3, All, "(-$0)", "t"},
    {3, Integers, "(^$0)", "t"},
    {4, Signed, "pick($0 < 0, -$0, $0)", "t"},
    {2, All, "min($0, $1)", "tt"},
    {2, All, "max($0, $1)", "tt"},
    {2, All, "min($0, @K)", "t"},
    {2, All, "max($0, @K)", "t"},
    {4, All, "pick($0, $1, $2)", "ctt"},
    {2, All, "pick($0, $1, @K)", "ct"},
    {2, All, "pick($0, $1, 0)", "ct"},
    {2, All, "pick[@T]($0, @K, @K)", "c"},
    {3, Integers, "pick[@T]($0, 1, 0)", "c"},
    {8, Floats, "@T($0 * $1)", "tt"},
    {4, Floats, "@T($0 * @K)", "t"},
    {4, Floats, "@T($0 / $1)", "tt"},
    {2, Floats, "@T($0 / @D)", "t"},
    {3, Floats, "(-$0)", "t"},
    {4, Floats, "@T(math.Abs(float64($0)))", "t"},
};

constexpr Form conditionTable[] = {
    {10, All, "($0 @C $1)", "tt"},
    {10, All, "($0 @C @K)", "t"},
    {5, Signed, "($0 @C 0)", "t"},
    {3, Floats, "($0 @C 0)", "t"},
    {2, Unsigned, "($0 == 0)", "t"},
    {3, Integers, "($0&@M == 0)", "t"},
    {1, Integers, "($0&$1 != $1)", "tt"},
    {3, Integers, "($0%@D == 0)", "t"},
    {1, Integers, "($0+$1 @C $0)", "tt"},
    {1, Integers, "($0&@M @C @M)", "t"},
    {2, Integers, "($0 @C @M)", "t"},
    {2, All, "($0 @C @K && $0 @C @K)", "t"},
    {2, All, "($0 == @K || $0 == $1)", "tt"},
    {4, All, "($0 @C $2 || $1 @E $2)", "ttt"},
    {3, All, "($0 @C $2 && $1 @E $2)", "ttt"},
    {3, Floats, "($0 != $0)", "t"},
    {2, All, "($0 && $1)", "cc"},
    {2, All, "($0 || $1)", "cc"},
    {1, All, "($0 != $1)", "cc"},
    {2, All, "(!$0)", "c"},
};

// a to f are slices of length n; x and y are returned, and t and z are not; v and w are arrays, and r and s
// structures.
constexpr Form plainTable[] = {
    {15, All, "x@G = $0", "t"},
    {15, All, "y@G @A= $0", "t"},
    {30, All, "d@G[@N] = $0", "t"},
    {8, All, "if $0 {\n$1\n}", "cb"},
    {6, All, "if $0 {\n$1\n} else {\n$2\n}", "cbb"},
    {3, All, "for j = range 3 {\n$0\n}", "b"},
    {2, Integers, "for k := 0; k < 200 && x@G @C $0; k++ {\nx@G @A= @K\n$1\n}", "tb"},

    // Loops whose results LLVM computes without them.
    {2, Integers, "for j = range int(uint8($0)) {\nx@G += @T(j) * $1\n}", "ot"},
    {1, Integers, "for k := int8($0); k < int8($1)&63; k += @P + 1 {\nx@G++\ny@G += @T(k)\n}", "oo"},
    {1, Integers, "for k := @U($0); k != 0; k >>= 1 {\nx@G++\n}", "t"},
    {1, Integers, "for k := $0; k != 0; k &= k - 1 {\ny@G++\n}", "t"},

    // Switches.
    {3, Signed, "switch $0 {\ncase -3, 2:\nd@G[@N] = @K\ncase -1:\nd@G[@N] = $1\ncase 0, 5:\nd@G[@N]++\n}", "tt"},
    {3, Signed, "switch $0 >> (@W - 3) {\ncase -4, 2:\nd@G[@N] = @K\ncase -1:\nd@G[@N] = $1\ncase 0, 3:\nd@G[@N]++\n}",
     "tt"},
    {3, Signed, "if k := $0; k == -2 || k == 1 || k == -1 || k == 4 {\nd@G[@N] = $1\n}", "tt"},
    {4, All,
     "switch $0 & 7 {\ncase 0:\nx@G = @K\ncase 1:\nx@G = @K\ncase 2, 5:\nx@G = @K\ncase 3:\nx@G = @K\ncase 6:\nx@G = "
     "@K\n}",
     "o"},
    {3, Signed,
     "switch $0 {\ncase -2:\ny@G = @K\ncase -1:\ny@G = @K\ncase 0:\ny@G = @K\ncase 1:\ny@G = @K\ncase 3:\ny@G = "
     "@K\ndefault:\ny@G = @K\n}",
     "t"},
    {3, Integers, "switch $0 {\ncase 1, 3, 9, 10, 32, @X:\n$1\ncase 4, 5, 6, 7:\n$2\ndefault:\n$3\n}", "tbbb"},
    {2, All,
     "switch $0 & 15 {\ncase 0:\nx@G += $1\ncase 1:\nx@G -= @K\nfallthrough\ncase 2:\ny@G = x@G\ncase 3:\ny@G++\ncase "
     "4:\nx@G = -y@G\n"
     "case 5:\nx@G--\ncase 6:\nx@G, y@G = y@G, x@G\ncase 7, 9:\ny@G = @K\n}",
     "ot"},

    // Aggregates and copies.
    {2, All, "v@G[$0&7] = $1", "ot"},
    {2, All, "v@G, w@G = w@G, v@G", ""},
    {2, All, "w@G = [8]@T{@P: $0}", "t"},
    {2, All, "w@G = v@G\nv@G[@P] = $0\nx@G = w@G[$1&7]", "to"},
    {2, All, "copy(d@G[@P:], a@G)", ""},
    {2, All, "copy(v@G[@P:], v@G[@P:])", ""},
    {2, All, "v@G = [8]@T(a@G[@P:])", ""},
    {2, All, "*(*[9]@T)(d@G[@P:]) = [9]@T(d@G[@P:])", ""},
    // These must not panic; see array-length-in-panic in compiler/upstream/faults.json.
    {1, All, "if n >= 48 {\n*(*[40]@T)(d@G[@P:]) = [40]@T(a@G)\n}", ""},
    {1, All, "if n >= 48 {\n*(*[40]@T)(d@G[@P:]) = [40]@T{@P: $0}\n}", "t"},
    {1, All, "*(*[9]@T)(d@G[@P:]) = [9]@T{}", ""},
    {1, All, "d@G[2], d@G[3], d@G[4], d@G[5], d@G[@P] = 0, 0, 0, 0, $0", "t"},
    {2, All, "clear(v@G[@P:])", ""},
    {1, All, "clear(d@G[@P:][:$0&7])", "o"},
    {2, All, "r@G = s@G\nr@G.B[$0&1] = $1", "ot"},
    {1, All, "s@G = opaque(r@G)\ns@G.C = uint8($0)", "o"},
    {2, All, "r@G.A, r@G.D, s@G.A = s@G.D, $0, r@G.A", "t"},
    {1, All, "if v@G == w@G || r@G != s@G {\n$0\n}", "b"},
    {1, Integers, "if string(aU8[:@P]) @C string(bU8[:@P]) {\n$0\n}", "b"},

    // Calls, defers and panics.
    {1, All, "defer func(k @T) {\nd@G[0] += k + x@G\n}($0)", "t"},
    {1, All, "func() {\ndefer func() {\nif recover() != nil {\nx@G++\n}\n}()\ny@G = $0\nd@G[$1] = y@G\ny@G = $2\n}()",
     "tot"},
    {1, Integers, "func() {\ndefer func() { _ = recover() }()\nx@G++\nx@G = $0 / $1\n}()", "tt"},
    {1, All, "opaque(func(k @T) {\nx@G += k\n})($0)", "t"},
    {1, All, "if $0 && $1 {\npanic(\"stop\")\n}", "cc"},

    // Pointers under the collector.
    {1, All,
     "if c := append([]@T{$0}, a@G...); len(c) > 1 {\nfor k := range d@G {\nif k == 3 {\nruntime.GC()\n}\nd@G[k] += "
     "c[k+1]\n}\n}",
     "t"},
    {1, All,
     "if p, q := opaque(&[4]@T{1: $0}), opaque(new(@T)); p != nil {\nif $1 {\nq = &p[1]\n}\nruntime.GC()\nx@G += *q\n}",
     "tc"},
    {1, All,
     "if c := make([]*@T, 4); n > 0 {\nfor k := range c {\nc[k] = opaque(new($0))\n}\nruntime.GC()\ny@G = *c[$1&3]\n}",
     "to"},
    {1, All, "if c := [2]@T{$0, $1}; n > 0 {\np := &c[$2&1]\ngrow(100)\n*p++\nx@G = c[0] - c[1]\n}", "tto"},
};

constexpr Form inLoopTable[] = {
    {70, All, "@O[@I] = $0", "t"},
    {8, All, "@O[@I] @A= $0", "t"},
    {5, All, "a@G[@I] = $0", "t"},
    {6, All, "t@G = $0\nif $1 {\nt@G = $2\n}\n@O[@I] = t@G", "tct"},
    {3, All, "@O[@I] = $0 - t@G\nt@G = $0", "t"},
    {5, All, "if $0 {\n$1\n}", "cl"},
    {1, All, "if $0 {\nbreak\n}", "c"},
    {1, All, "if $0 {\ncontinue\n}", "c"},

    // Reductions and recurrences.
    {12, All, "x@G += $0", "t"},
    {10, All, "y@G @A= $0", "t"},
    {2, Integers, "x@G *= $0", "t"},
    {2, Integers, "x@G &= a@G[@I] | $0", "t"},
    {2, Integers, "x@G |= a@G[@I] & $0", "t"},
    {2, Integers, "y@G ^= $0", "t"},
    {4, All, "x@G = min(x@G, $0)", "t"},
    {4, All, "y@G = max(y@G, $0)", "t"},
    {3, All, "if $0 @C x@G {\nx@G = $0\n}", "t"},
    {3, All, "if $0 {\nx@G++\n}", "c"},
    {2, All, "if $0 {\ny@G = @T(i)\n}", "c"},
    {2, All, "if $0 {\ny@G = @K\n}", "c"},
    {3, All, "x@G += @K", ""},
    {2, Integers, "y@G = y@G*@K + $0", "t"},
    {1, All, "v@G[$0&7] += $1", "ot"},
};

// A whole loop each. LLVM knows many loops as idioms, but only if they do nothing else.
constexpr Form kernelTable[] = {
    // Searches and counts.
    {6, All, "if $0 {\ny@G = $1\n}", "ck"},
    {2, All, "if $0 {\ny@G = $1\nbreak\n}", "ck"},
    {2, All, "if a@G[@I] @C x@G {\nx@G, y@G = a@G[@I], $0\n}", "k"},
    {2, All, "if $0 {\nx@G += $1\n}", "ct"},

    // Counters as data.
    {3, All, "@O[@I] = $0 @A $1", "kt"},
    {2, Integers, "x@G += $0 * $1", "kk"},

    // Widening.
    {5, Wide, "@O[@I] = $0", "n"},
    {2, Wide, "x@G += $0", "n"},
    {2, Wide, "x@G += $0 * $1", "nn"},
    {3, Wide, "@O[@I] = pick($0 @C $1, $2, $3)", "nttt"},
    {2, Wide, "if $0 @C $1 {\nx@G++\n}", "nn"},

    // Go leaves so few cases to LLVM, and searches more by halves.
    {2, Signed, "switch $0 {\ncase -1 - @P:\nd@G[@I] = $1\ncase 0:\nx@G++\ncase 1 + @P:\ny@G ^= $2\n}", "ttt"},
    {2, Integers, "y@G = @K\nswitch $0 {\ncase 0:\ny@G = $1\ncase 1 + @P:\ny@G, d@G[@I] = $2, 1\n}\nx@G += y@G", "ttt"},
};

// In a kernel, t counts too, and wraps if it is narrow.
constexpr Form counterTable[] = {
    {2, All, "@T(i)", ""},
    {2, All, "t@G", ""},
    {2, All, "(@T(i) @A @K)", ""},
    {2, All, "(t@G @A @K)", ""},
    {2, Integers, "(@T(i) * @K)", ""},
    {1, Integers, "(t@G * @K)", ""},
    {3, All, "(t@G @A $0)", "t"},
    {1, All, "(@T(i) @A $0)", "t"},
};

constexpr Form storeTable[] = {{1, All, "@O[@N] = $0", "t"}}, mapTable[] = {{1, All, "@O[@I] = $0", "t"}};

constexpr LoopForm loopTable[] = {
    {12, "for i = 0; i < n; i++", "i i i n-1-i"}, {16, "for i = range n", "i"},
    {2, "for i = n - 1; i >= 0; i--", "i"},       {2, "for i = 1; i < n; i++", "i i-1"},
    {2, "for i = 0; i < n-1; i += 2", "i i+1"},   {1, "for i = 0; i < n-2; i += 3", "i i+1 i+2"},
    {1, "for i = range n / 2", "i 2*i 2*i+1"},    {1, "for i = range min(n, 4)", "i"},
    {2, "for i = range 16", "i 15-i i&3"},        {1, "for i = range 7", "i 2*i"},
    {1, "for i = j; i < n; i++", "i i-j"},
};

constexpr Helper helperTable[] = {
    {"pick", "func pick[T any](c bool, a, b T) T {\nif c {\nreturn a\n}\nreturn b\n}"},
    {"opaque", "//go:noinline\nfunc opaque[T any](x T) T { return x }"},
    {"mulHigh", "func mulHigh(a, b uint64) uint64 { a, _ = bits.Mul64(a, b); return a }"},
    {"carry", "func carry(a, b uint64) uint64 { a, b = bits.Add64(a, b, a&1); return a ^ b }"},
    {"highSum",
     "func highSum(a, b, c uint64) uint64 { a, b = bits.Add64(a, b, 0); a, _ = bits.Add64(a, c, b); return a }"},
    {"highDifference",
     "func highDifference(a, b, c uint64) uint64 { a, b = bits.Sub64(a, b, 0); a, _ = bits.Sub64(a, c, b); return a }"},
    {"wideQuotient", "func wideQuotient(a, b uint64) uint64 { a, b = bits.Div64(a%(b|1), a, b|1); return a ^ b }"},
    {"bitsOf", "func bitsOf(x float64) uint64 {\nif x != x {\nreturn 0\n}\nreturn math.Float64bits(x)\n}"},
    {"inRange",
     "func inRange[T float32 | float64](x, low, high T) T {\nif x >= low && x <= high {\nreturn x\n}\nreturn 0\n}"},
    {"grow", "func grow(depth int) (frame [32]int) {\nif depth > 0 {\nframe = grow(depth - 1)\n}\nreturn frame\n}"},
};

} // namespace

const std::span<const Form> valueForms = valueTable, arithmeticForms = std::span(valueTable).first(arithmeticRows),
                            conditionForms = conditionTable, plainStatements = plainTable, loopStatements = inLoopTable,
                            storeStatements = storeTable, mapStatements = mapTable, stepForms = stepTable,
                            kernelStatements = kernelTable, counterForms = counterTable;
const std::span<const LoopForm> loopForms = loopTable;
const std::span<const Helper> helpers = helperTable;

} // namespace assay
