// What people write in just this way, and LLVM knows as a whole. Chance hardly ever puts such a thing together.
#include "qualifier/generator/Forms.h"

namespace assay {
namespace {

using enum Form::For;

constexpr Form idiomTable[] = {
    // Powers of two, and alignment.
    {2, Integers, "@O[@N] = @T(1) << bits.Len@W(@U($0)-1)", "t"},
    {1, Integers, "@O[@N] = @T(1) << bits.Len@W(@U($0)) >> 1", "t"},
    {1, Integers, "if k := $0; k != 0 && k&(k-1) == 0 {\n@O[@N] = $1\n}", "tt"},
    {1, Integers, "if k := @T(1)<<($0&@B) - 1; k != 0 {\n@O[@N] = ($1 + k) &^ k\n}", "tt"},
    {1, Integers, "if k := $0; k != 0 {\n@O[@N] = k + -k&(1<<(@P%7)-1)\n}", "t"},
    {1, Integers, "if k := @T(@D); $0 > 0 {\n@O[@N] = ($0-1)/k + 1\n}", "t"},

    // Division that rounds down.
    {1, Signed, "if k := @T(@D); k > 0 {\n@O[@N] = ($0%k + k) % k\n}", "t"},
    {1, Signed, "if k, m := $0, @T(@D); m > 0 {\n@O[@N] = k/m - pick[@T](k%m < 0, 1, 0)\n}", "t"},

    // One part of a value against another.
    {2, Integers, "if k := @U($0); k>>@S == k<<@R>>@R {\n@O[@N] = $1\n}", "tt"},
    {2, Integers, "if k := @U($0); k<<@S != k>>@R<<@R {\n@O[@N] = $1\n}", "tt"},
    {1, Integers, "if k := @U($0); k == bits.RotateLeft@W(k, @S) {\n@O[@N] = $1\n}", "tt"},
    {1, Integers, "if k, m := @U($0), ^@U(0)/255; (k-m)&^k&(m<<7) != 0 {\n@O[@N] = $1\n}", "tt"},

    // Whether a value fits, or an operation overflowed.
    {1, Wide, "if k := $0; @T(int8(k)) == k {\n@O[@N] = $1\n}", "tt"},
    {1, Integers, "if k := $0; k<<@S>>@R @C k {\n@O[@N] = $1\n}", "tt"},
    {1, Integers, "if k, m := $0, $1; m != 0 && k*m/m == k {\n@O[@N] = k * m\n}", "tt"},
    {1, Integers, "if k, m := $0, $1; k+m > k == (m > 0) {\n@O[@N] = k + m\n}", "tt"},
    {1, Integers, "if k, m := $0, $1; k-m < k == (m > 0) {\n@O[@N] = k - m\n}", "tt"},
    {1, Integers, "if k, m := $0, $1; m > 0 && k <= @X/m {\n@O[@N] = k * m\n}", "tt"},
    {1, Integers, "if k := $0; @U(k - @K) < 3+@P {\n@O[@N] = k\n}", "t"},

    // Signs.
    {1, Signed, "if k := $0; k != @K {\n@O[@N] = k<<1 ^ k>>@B\n}", "t"},
    {1, Integers, "if k := @U($0); k != 1 {\n@O[@N] = @T(k>>1) ^ -@T(k&1)\n}", "t"},
    {1, Signed, "if k := $0 >> @B; $1 != @K {\n@O[@N] = $1 ^ k - k\n}", "tt"},
    {1, Integers, "if k := @T(1) << ($0 & @B); k != 0 {\n@O[@N] = $1&(k<<1-1) ^ k - k\n}", "tt"},

    // Single bits.
    {1, Integers, "if k := @T(1) << ($0 & @B); $1&k != 0 {\n@O[@N] = $1 &^ k\n}", "ot"},
    {1, Integers, "@O[@N] = @T(bits.OnesCount@W(@U($0)) & 1)", "t"},

    // Byte order.
    {3, Wide, "if k := @T(binary.@Y.Uint@W(aU8[@P:])); n > 0 {\n@O[@N] = k\nif k @C $0 {\nx@G++\n}\n}", "t"},
    {1, Wide, "@O[@N] = @T(binary.@Y.Uint@W(aU8[@P:])) @A $0", "t"},
    {1, Wide, "binary.@Y.PutUint@W(dU8[@P:], @U($0))", "t"},
    {1, Wide, "binary.@Y.PutUint@W(dU8[@P:], binary.@Y.Uint@W(dU8[@P:]) @A @U($0))", "t"},

    // To a float and back. Half of an integer still fits once it is rounded up.
    {2, Integers, "@O[@N] = @T(float32($0 >> 1))", "t"},
    {1, Integers, "@O[@N] = @T(float64($0 >> 1))", "t"},
    {1, Integers, "if float32($0) @C float32($1) {\n@O[@N] = @K\n}", "tt"},
    {1, Floats, "if k := inRange($0, -1e9, 1e9); @T(int32(k)) @C k {\n@O[@N] = @T(int32(k))\n}", "t"},
    {1, Floats, "if k := $0; @T(float32(k)) @C k {\n@O[@N] = k\n}", "t"},

    // What an earlier branch has tested is tested again.
    {3, All, "if k, m := $0, $1; k @C @K {\n@O[@N] = m\nif k @C @K && m @C @K {\n@O[@N] = k\n}\n}", "tt"},
    {1, All, "if k, m := $0, $1; k @C @K {\n@O[@N] = m\nif k @C @K || m @C k {\n@O[@N] = k\n}\n}", "tt"},
    {1, All, "if k, m := $0, $1; k @C m {\n@O[@N] = min(k, m) - max(k, @K)\n}", "tt"},

    // A store that may or may not hit what is read next.
    {2, All, "v@G[3] = $0\nv@G[$1&7] = $2\nx@G += v@G[3]", "tot"},
    {1, All, "d@G[1] = $0\nd@G[$1&3] = $2\nx@G += d@G[1]", "tot"},
    {1, All, "y@G = w@G[2]\nw@G[$0&7] = $1\nx@G += w@G[2]", "ot"},
};

} // namespace

const std::span<const Form> idiomStatements = idiomTable;

} // namespace assay
