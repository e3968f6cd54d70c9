// Each function has a few types and leaves out half of the forms, so that those it has meet each other often.
#include "qualifier/generator/Draft.h"

#include "qualifier/generator/Forms.h"
#include "qualifier/generator/Types.h"
#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace assay {
namespace {

bool suits(const Form &form, const NumberType &type) {
  switch (form.types) {
  case Form::For::All: return true;
  case Form::For::Integers: return !type.isFloat;
  case Form::For::Signed: return !type.isFloat && type.isSigned;
  case Form::For::Unsigned: return !type.isSigned;
  case Form::For::Wide: return !type.isFloat && type.bits > 8;
  case Form::For::Floats: return type.isFloat;
  }
  return false;
}

/// The low bits of `value`, as a number of that type.
std::string literalOf(uint64_t value, const NumberType &type) {
  const int unused = 64 - type.bits;
  return type.isSigned ? std::to_string(static_cast<int64_t>(value << unused) >> unused)
                       : std::to_string(value << unused >> unused);
}

uint64_t greatestOf(const NumberType &type) { return ~uint64_t{0} >> (64 - type.bits + type.isSigned); }

class Drafter {
public:
  explicit Drafter(Dice &dice) : dice(dice) {
    // Narrow lanes have the most instructions of their own.
    stored = {&numberTypes[dice.below(dice.percent(35) ? 4 : numberTypes.size())]};
    if (dice.percent(30)) stored.push_back(&dice.oneOf(numberTypes));
    for (const Form &form : valueForms)
      if (dice.percent(50)) leftOut.insert(&form);
  }

  Code body() {
    Code made{"block"};
    // Many small expressions in one function cost less than as many functions.
    const int style = dice.below(100);
    makesChains = style < 30 || (style >= 40 && style < 75);
    if (style < 40) {
      made = block(plainStatements, 4);
      for (int left = 48; left > 0; --left) made.parts.push_back(statement(storeStatements));
      return made;
    }
    if (style < 60) {
      made.parts = {loop(mapStatements, 3)};
      return made;
    }
    const int loopChance = dice.oneOf({0, 30, 100, 100, 100});
    for (int left = loopChance == 100 ? 2 : 2 + dice.below(4); left > 0; --left)
      made.parts.push_back(dice.percent(loopChance) ? loop(loopStatements, 1 + dice.percent(25))
                                                    : statement(plainStatements));
    return made;
  }

  Code kernels() {
    Code made{"block"};
    for (int left = 2; left > 0; --left) {
      const NumberType &type = dice.oneOf(numberTypes);
      stored = {&type};
      indices = {"i"};
      recent.clear();
      Code body{"block", "", {fill("statement", suiting(kernelStatements, type), type, dice.percent(30))}};
      for (const NumberType *counted : std::exchange(counters, {}))
        body.parts.push_back({"statement", fillMarks(dice.percent(50) ? "t@G++" : "t@G += @K", *counted)});
      made.parts.push_back({"statement", "for i = range n {\n$0\n}", {body}});
      ++turn;
    }
    return made;
  }

  Code idioms() {
    Code made{"block"};
    for (int left = 12; left > 0; --left, ++turn) {
      const NumberType &type = dice.oneOf(numberTypes);
      stored = {&type};
      const Form &form = suiting(idiomStatements, type);
      made.parts.push_back(fill("statement", form, type, dice.percent(20)));
    }
    return made;
  }

private:
  const Form &suiting(std::span<const Form> forms, const NumberType &type) {
    return choose(forms, [&](const Form &form) { return suits(form, type) ? form.weight : 0; });
  }

  Code counter(const NumberType &type) {
    Code made = fill(type.name, suiting(counterForms, type), type, 0);
    if (made.text.find("t" + type.tag) != std::string::npos && std::ranges::count(counters, &type) == 0)
      counters.push_back(&type);
    return made;
  }

  Code widened(const NumberType &type) {
    const NumberType *from = &type;
    while (from->bits >= type.bits) from = &relativeOf(type);
    const std::vector<const NumberType *> own = std::exchange(stored, {from});
    Code made{type.name, type.name + "($0)", {dice.percent(35) ? counter(*from) : value(*from, dice.percent(40))}};
    stored = own;
    return made;
  }

  template <class Row, class Weight> const Row &choose(std::span<const Row> rows, Weight weightOf) {
    int total = 0;
    for (const Row &row : rows) total += weightOf(row);
    int point = dice.below(total);
    return *std::ranges::find_if(rows, [&](const Row &row) { return (point -= weightOf(row)) < 0; });
  }

  Code loop(std::span<const Form> forms, int length) {
    const LoopForm &form = choose(loopForms, [](const LoopForm &one) { return one.weight; });
    indices = split(form.indices, ' ');
    recent.clear();
    Code made{"statement", std::string(form.head) + " {\n$0\n}", {block(forms, length)}};
    indices.clear();
    recent.clear();
    return made;
  }

  Code block(std::span<const Form> forms, int length) {
    Code made{"block"};
    ++nesting;
    for (int left = length; left > 0; --left) made.parts.push_back(statement(forms));
    --nesting;
    return made;
  }

  Code statement(std::span<const Form> forms) {
    // Many loops read one width and write another.
    const bool keepsType = dice.percent(forms.data() == mapStatements.data() ? 55 : 80);
    const NumberType &type = keepsType ? *dice.oneOf(stored) : relativeOf(*dice.oneOf(stored));
    auto weightOf = [&](const Form &form) {
      const bool isTooDeep = nesting >= (form.text.starts_with("for ") ? 1 : 2) &&
                             form.parts.find_first_of("bl") != std::string_view::npos;
      // A collection takes a millisecond, which no loop can afford.
      const bool isTooSlow = nesting > 0 && form.text.find("runtime.GC") != std::string_view::npos;
      return suits(form, type) && !isTooDeep && !isTooSlow ? form.weight : 0;
    };
    turn += !indices.empty() || forms.data() == storeStatements.data();
    const int depth = makesChains ? dice.oneOf({2, 3, 3, 4, 4}) : dice.oneOf({1, 2, 2, 2, 3, 3});
    return fill("statement", choose(forms, weightOf), type, depth);
  }

  /// Of the same kind: an integer for an integer.
  const NumberType &relativeOf(const NumberType &type) {
    for (;;)
      if (const NumberType &other = dice.oneOf(numberTypes); other.isFloat == type.isFloat) return other;
  }

  const NumberType &widerThan(const NumberType &type) {
    for (;;)
      if (const NumberType &other = relativeOf(type); other.bits > type.bits) return other;
  }

  const NumberType &someInteger() {
    const NumberType &type = *dice.oneOf(stored);
    return type.isFloat || dice.percent(20) ? relativeOf(numberTypes[0]) : type;
  }

  Code fill(const std::string &sort, const Form &form, const NumberType &type, int depth) {
    Code code{sort, fillMarks(form.text, type)};
    const bool isStatement = sort == "statement";
    // A chain goes on in one part, and the others are short.
    const bool isLink = makesChains && !isStatement && !form.parts.empty();
    const size_t longPart = isLink ? dice.below(static_cast<int>(form.parts.size())) : 0;
    for (char part : form.parts) {
      const bool isShort = isLink && code.parts.size() != longPart;
      code.parts.push_back(
          partOf(part, type, isShort ? std::min(depth, dice.oneOf({0, 0, 0, 1, 1, 2})) : depth, isStatement));
    }
    // x - x and its like are gone before LLVM sees them.
    if (form.parts == "tt" && code.parts[0].render() == code.parts[1].render()) code.parts[1] = value(type, depth);
    return code;
  }

  Code partOf(char letter, const NumberType &type, int depth, bool isOfStatement) {
    const int conversionChance = !isOfStatement ? 0 : indices.empty() ? 35 : 55;
    switch (letter) {
    case 't': return dice.percent(conversionChance) ? converted(type, depth) : value(type, depth);
    case 'o': return value(someInteger(), depth - isOfStatement);
    case 'f': return value(*numberTypeNamed("float64"), depth);
    case 'k': return counter(type);
    case 'n': return widened(type);
    case 'c': return condition(type, std::min(depth, makesChains ? 3 : 2));
    default: return block(letter == 'l' ? loopStatements : plainStatements, 1 + dice.percent(25));
    }
  }

  Code condition(const NumberType &near, int depth) {
    const NumberType &type = dice.percent(75) ? near : *dice.oneOf(stored);
    auto weightOf = [&](const Form &form) {
      return suits(form, type) && (depth > 0 || !form.parts.starts_with('c')) ? form.weight : 0;
    };
    return fill("bool", choose(conditionForms, weightOf), type, depth - 1);
  }

  Code value(const NumberType &type, int depth) {
    // Many of LLVM's patterns need one value in two places.
    std::vector<Code> &earlier = recent[type.name];
    if (!earlier.empty() && dice.percent(10)) return dice.oneOf(earlier);
    if (depth <= 0) return remembered(variable(type));
    if (dice.percent(makesChains ? 18 : 10)) return remembered(converted(type, depth - 1));
    if (makesChains && dice.percent(80)) return remembered(fill(type.name, suiting(stepForms, type), type, depth - 1));
    auto weightOf = [&](const Form &form) {
      return suits(form, type) ? form.weight * (leftOut.contains(&form) ? 1 : 20) : 0;
    };
    const Form &form = choose(valueForms, weightOf);
    return remembered(fill(type.name, form, type, depth - 1 - dice.percent(25)));
  }

  Code remembered(Code code) {
    constexpr size_t longest = 60;
    if (code.render().size() <= longest) recent[code.sort].push_back(code);
    return code;
  }

  Code variable(const NumberType &type) {
    const NumberType &own = *dice.oneOf(stored);
    if (&own != &type && own.isFloat <= type.isFloat && dice.percent(85))
      return {type.name, type.name + "($0)", {variable(own)}};
    const bool isInLoop = !indices.empty();
    const int kind = dice.below(100);
    const char *text = kind < (isInLoop ? 45 : 20)   ? "a@G[@I]"
                       : kind < (isInLoop ? 85 : 35) ? "b@G[@I]"
                       : isInLoop                    ? dice.oneOf({"@T(i)", "z@G", "z@G", "z@G", "d@G[@I]"})
                       : kind < 95                   ? dice.oneOf({"x@G", "y@G", "z@G"})
                                                     : dice.oneOf({"v@G[@P]", "r@G.D"});
    return {type.name, fillMarks(text, type)};
  }

  /// Computed in another type. What is too wide is often scaled down or saturated first, as in fixed-point code.
  Code converted(const NumberType &type, int depth) {
    const bool widens = !type.isFloat && type.bits < 64 && dice.percent(70);
    const NumberType &from = widens ? widerThan(type) : dice.percent(75) ? relativeOf(type) : dice.oneOf(numberTypes);
    // People widen to do arithmetic, and mostly one step of it.
    Code inner = widens && dice.percent(makesChains && indices.empty() ? 15 : 50)
                     ? fill(from.name, choose(arithmeticForms, [](const Form &form) { return form.weight; }), from,
                            dice.percent(25))
                     : value(from, depth);
    if (from.isFloat && !type.isFloat) {
      const uint64_t high = std::min<uint64_t>(greatestOf(type), uint64_t{1} << dice.oneOf({22, 30, 62, 63})) / 2;
      return {
          type.name,
          fmt::format("{}(inRange($0, {}{}, {}))", type.name, type.isSigned ? "-" : "", type.isSigned ? high : 0, high),
          {inner}};
    }
    const bool narrows = !from.isFloat && !type.isFloat && from.bits > type.bits;
    const int way = narrows ? dice.below(makesChains && indices.empty() ? 200 : 100) : 100;
    if (way < 50) {
      inner = {from.name, fillMarks("($0 >> @S)", from), {inner}};
    } else if (way < 70) {
      const std::string least = type.isSigned && from.isSigned ? literalOf(~greatestOf(type), from) : "0";
      inner = {from.name, fmt::format("min(max($0, {}), {})", least, greatestOf(type)), {inner}};
    }
    return {type.name, type.name + "($0)", {inner}};
  }

  std::string fillMarks(std::string_view text, const NumberType &type) {
    std::string filled;
    for (size_t i = 0; i < text.size(); ++i)
      filled += text[i] == '@' ? meaningOf(text[++i], type) : std::string(1, text[i]);
    return filled;
  }

  std::string meaningOf(char mark, const NumberType &type) {
    switch (mark) {
    case 'T': return type.name;
    case 'G': return type.tag;
    case 'O': return "cefd"[turn % (indices.empty() ? 3 : 4)] + type.tag;
    case 'U': return fmt::format("uint{}", type.bits);
    case 'W': return std::to_string(type.bits);
    case 'B': return std::to_string(type.bits - 1);
    case 'X': return std::to_string(greatestOf(type));
    case 'K': return constant(type);
    case 'D': return nonZero(type);
    case 'M': return mask(type);
    case 'S': return std::to_string(shift = shiftFor(type));
    case 'R': return std::to_string(shift);
    case 'Q': return std::to_string(type.bits - shift);
    case 'C': return comparison = dice.oneOf({"==", "!=", "<", "<=", ">", ">=", "<", ">"});
    case 'E': return comparison;
    case 'N': return std::to_string(15 - stores++ % 16);
    case 'A': return type.isFloat ? dice.oneOf({"+", "-"}) : dice.oneOf({"+", "-", "^", "|", "&"});
    case 'Y': return dice.oneOf({"BigEndian", "BigEndian", "LittleEndian"});
    case 'P': return std::to_string(dice.below(8));
    default:
      return indices.empty() ? std::to_string(dice.below(4)) : dice.percent(60) ? indices[0] : dice.oneOf(indices);
    }
  }

  int shiftFor(const NumberType &type) {
    if (dice.percent(50)) return 1 + dice.below(type.bits - 1);
    // A widened value is often shifted by about its old width.
    const int own = std::min(stored.front()->bits, type.bits - 1);
    return dice.oneOf({1, type.bits / 4, type.bits / 2, type.bits - 1, own, own - 1, own - 1});
  }

  std::string constant(const NumberType &type) {
    if (type.isFloat)
      return dice.oneOf({"0", "1", "-1", "2", "0.5", "3", "-2.5", "0.1", "10", "1e30", "-1e-30", "16777216"});
    const uint64_t power = uint64_t{1} << dice.below(type.bits),
                   edge = uint64_t{1} << dice.oneOf({7, 8, 15, 16, 31, 32, 63}) % type.bits;
    const uint64_t small = 1 + dice.below(12), any = dice.bits(), moderate = dice.below(1000);
    last = dice.oneOf({small, small, small, -small, moderate, power, power - 1, power + 1, -power, edge, edge - 1,
                       -edge, any, last, last + 1});
    // Beside widened values, a constant is mostly as narrow as they were.
    const NumberType &own = *stored.front();
    const bool isNarrow = !own.isFloat && own.bits < type.bits && dice.percent(60);
    return literalOf(isNarrow ? last & greatestOf(own) : last, type);
  }

  std::string nonZero(const NumberType &type) {
    for (;;)
      if (std::string text = constant(type); text != "0") return text;
  }

  std::string mask(const NumberType &type) {
    const uint64_t ones = (uint64_t{2} << dice.below(type.bits)) - 1, bit = uint64_t{1} << dice.below(type.bits),
                   any = dice.bits();
    return literalOf(dice.oneOf({ones, ones, ~ones, ones * bit, bit, bit, ~bit, any}), type);
  }

  Dice &dice;
  /// The types of its slices.
  std::vector<const NumberType *> stored;
  /// The types whose t counts in the kernel that is being made.
  std::vector<const NumberType *> counters;
  std::set<const Form *> leftOut;
  /// Empty outside a loop.
  std::vector<std::string> indices;
  std::map<std::string, std::vector<Code>> recent;
  std::string comparison;
  /// Its expressions are long and thin, and mostly of common steps.
  bool makesChains = false;
  /// Stores take turns among four slices, so that none hides what another has stored.
  size_t turn = 0;
  int nesting = 0, stores = 0, shift = 1;
  uint64_t last = 1;
};

} // namespace

Code draftBody(Dice &dice) { return Drafter(dice).body(); }
Code draftKernels(Dice &dice) { return Drafter(dice).kernels(); }
Code draftIdioms(Dice &dice) { return Drafter(dice).idioms(); }

} // namespace assay
