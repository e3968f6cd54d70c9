// Reads the exchange format. Each line is a keyword and tokens, and a token's
// first character says what it is, so that one loop reads every operation.
#include "ir/Failure.h"
#include "ssa/Function.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace llvm;

namespace assay::ssa {
namespace {

class Reader {
public:
  explicit Reader(StringRef text) : lines(MemoryBufferRef(text, ""), true, ';'), textSize(text.size()) {}

  Function run() {
    if (lines.is_at_end() || lines->trim() != "assay-ssa 1")
      fail("this is not version 1 of the exchange format; the bridge and the core must come from one payload");
    for (++lines; !lines.is_at_end(); ++lines) {
      rest = lines->trim();
      if (!rest.empty()) readLine();
    }
    if (function.signatures.empty() || function.blocks.empty())
      fail("the exported function has no signature or no body");
    for (const Block &block : function.blocks) {
      auto exists = [&](unsigned number) { return number < function.blocks.size(); };
      if (block.end.op.empty() || !all_of(block.successors, exists) || !all_of(block.predecessors, exists))
        fail("a block of the exported function has no end, or names a block that is missing");
    }
    return std::move(function);
  }

private:
  [[noreturn]] void refuse(const Twine &problem) const {
    fail("line " + Twine(lines.line_number()) + " of the exported function: " + problem);
  }

  bool nextIs(char prefix) const { return !rest.empty() && rest.front() == prefix; }

  StringRef word() {
    auto [token, after] = rest.split(' ');
    if (token.empty()) refuse("it ends too early");
    rest = after.ltrim(' ');
    return token;
  }

  int64_t number(char prefix) {
    StringRef token = word();
    int64_t value = 0;
    if (token.front() != prefix || token.drop_front().getAsInteger(10, value))
      refuse("expected " + Twine(prefix) + " and a number, found " + token);
    return value;
  }

  unsigned index(char prefix, size_t count) {
    int64_t value = number(prefix);
    if (value < 0 || static_cast<size_t>(value) >= count) refuse(Twine(prefix) + Twine(value) + " is not declared");
    return value;
  }

  void expectNext(char prefix, size_t count) {
    if (number(prefix) != static_cast<int64_t>(count))
      refuse("declarations are numbered in order; expected " + Twine(prefix) + Twine(count));
  }

  /// No text can hold more values, blocks or positions than bytes.
  unsigned label(char prefix) { return index(prefix, textSize); }

  unsigned valueId() {
    unsigned id = label('v');
    function.valueCount = std::max(function.valueCount, id + 1);
    return id;
  }

  Flags flags() {
    Flags found;
    while (nextIs('!')) found.words.push_back(word().drop_front());
    return found;
  }

  const Type *type() {
    if (nextIs('t')) return &function.types[index('t', function.types.size())];
    static const std::pair<StringRef, Type> scalars[] = {
        {"i64", {Type::Integer, 8, 8}},       {"len", {.kind = Type::Integer, .size = 8, .align = 8, .isLength = true}},
        {"ptr", {Type::Pointer, 8, 8, true}}, {"void", {Type::Void}},
        {"i8", {Type::Integer, 1, 1}},        {"i16", {Type::Integer, 2, 2}},
        {"i32", {Type::Integer, 4, 4}},       {"f32", {Type::Float, 4, 4}},
        {"f64", {Type::Float, 8, 8}},         {"v128", {Type::Vector, 16, 8}}};
    StringRef name = word();
    for (const auto &[known, scalar] : scalars)
      if (known == name) return &scalar;
    refuse("unknown type " + name);
  }

  void readType() {
    expectNext('t', function.types.size());
    Type made{word() == "array" ? Type::Array : Type::Struct, number('#'), number('#')};
    made.wide = flags().has("wide");
    while (!rest.empty()) {
      Member member{number('#'), type()};
      if (made.kind == Type::Array) made.length = std::exchange(member.offset, 0);
      made.hasPointers |= member.type->hasPointers && made.size > 0;
      made.members.push_back(member);
    }
    function.types.push_back(std::move(made));
  }

  void readSignature() {
    expectNext('g', function.signatures.size());
    Signature &made = function.signatures.emplace_back(Signature{number('#')});
    while (!rest.empty()) {
      auto &list = word() == "in" ? made.inputs : made.results;
      list.push_back({type(), number('#')});
      while (nextIs('R') || nextIs('F')) list.back().registers.push_back(word());
    }
  }

  void readVariable() {
    expectNext('x', function.variables.size());
    Variable made{word(), type()};
    Flags role = flags();
    if (!role.words.empty() && function.signatures.empty()) refuse("the function's signature must come first");
    if (role.has("input"))
      made = {made.name, made.type, Variable::Input, index('#', function.signature().inputs.size())};
    else if (role.has("result"))
      made = {made.name, made.type, Variable::Result, index('#', function.signature().results.size())};
    else if (role.has("deferslot"))
      made = {made.name, made.type, Variable::DeferSlot, label('#')};
    else if (role.has("deferbits"))
      made.role = Variable::DeferBits;
    made.isShown = role.has("shown");
    function.variables.push_back(made);
  }

  void readLateCall() {
    if (!function.recovery) refuse("the recovery must come first");
    LateCall &made = function.recovery->afterwards.emplace_back(LateCall{index('s', function.symbols.size())});
    while (!rest.empty()) {
      std::optional<unsigned> home;
      if (nextIs('x')) home = index('x', function.variables.size());
      made.operands.emplace_back(home, number('#'));
    }
  }

  void readOperands(Value &value) {
    value.position = label('@');
    while (!rest.empty()) {
      if (nextIs('v') && !rest.starts_with("void"))
        value.args.push_back(valueId());
      else if (nextIs('#'))
        value.number = number('#');
      else if (nextIs('s'))
        value.symbol = index('s', function.symbols.size());
      else if (nextIs('x'))
        value.variable = index('x', function.variables.size());
      else if (nextIs('g'))
        value.signature = &function.signatures[index('g', function.signatures.size())];
      else if (nextIs('b'))
        block().successors.push_back(label('b'));
      else if (nextIs('!'))
        value.flags.words.push_back(word().drop_front());
      else
        value.auxType = type();
    }
  }

  Block &block() {
    if (function.blocks.empty()) refuse("an operation outside any block");
    return function.blocks.back();
  }

  void readValue() {
    Value made{valueId()};
    if (word() != "=") refuse("expected = after the value's name");
    made.op = word();
    made.type = type();
    readOperands(made);
    block().values.push_back(std::move(made));
  }

  void readLine() {
    if (rest.size() > 1 && nextIs('v') && isDigit(rest[1])) return readValue();
    StringRef keyword = word();
    if (keyword == "block") {
      expectNext('b', function.blocks.size());
      function.blocks.emplace_back();
      while (!rest.empty()) block().predecessors.push_back(label('b'));
    } else if (keyword == "end") {
      block().end.op = word();
      readOperands(block().end);
    } else if (keyword == "sym") {
      expectNext('s', function.symbols.size());
      function.symbols.push_back(word());
      function.isLocal.push_back(flags().has("local"));
    } else if (keyword == "type") {
      readType();
    } else if (keyword == "sig") {
      readSignature();
    } else if (keyword == "var") {
      readVariable();
    } else if (keyword == "target") {
      function.platform = {word(), word(), number('#'), flags().has("shared")};
    } else if (keyword == "func") {
      function.name = word();
      function.flags = flags();
    } else if (keyword == "recovery") {
      function.recovery = Recovery{label('@')};
      while (!rest.empty()) function.recovery->homes.push_back(index('x', function.variables.size()));
    } else if (keyword == "afterwards") {
      readLateCall();
    } else {
      refuse("unknown keyword " + keyword);
    }
  }

  line_iterator lines;
  size_t textSize;
  StringRef rest;
  Function function;
};

} // namespace

Function read(StringRef text) { return Reader(text).run(); }

} // namespace assay::ssa
