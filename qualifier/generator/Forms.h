// What generated functions are made of. Every form gives the same result on all targets: no product can fuse, no float
// out of range becomes an integer, and nothing looks inside a NaN.
#pragma once

#include <span>
#include <string_view>

namespace assay {

struct Form {
  int weight;
  /// For which types: any, integers, signed or unsigned ones, those of more than a byte, or floats.
  enum class For { All, Integers, Signed, Unsigned, Wide, Floats } types;
  /// $N is a part, and @ with a letter is filled in for the type:
  ///   T its name     G its tag       U the unsigned one   W its bits   B one fewer   X its greatest value
  ///   K a constant   D not zero      M a mask             S a shift    R that again  Q what is left of the width
  ///   C a comparison E that again    A an operator        P a small index      N the next one      I one for the loop
  ///   O the slice to fill             Y a byte order
  std::string_view text;
  /// A letter for each part: t of the type, o of any integer type, f a float64, c a condition, b a block, l the
  /// body of a loop, k what follows from a loop's counter, and n of a narrower type and then widened.
  std::string_view parts;
};

extern const std::span<const Form> valueForms, arithmeticForms, stepForms, conditionForms, plainStatements,
    loopStatements, storeStatements, mapStatements, kernelStatements, idiomStatements, counterForms;

struct LoopForm {
  int weight;
  std::string_view head;
  /// Those that stay in range, with spaces between them. The first is the usual one.
  std::string_view indices;
};

extern const std::span<const LoopForm> loopForms;

/// A function that forms call. A program holds those that it names.
struct Helper {
  std::string_view name, source;
};

extern const std::span<const Helper> helpers;

} // namespace assay
