// Judges each function by the mark that bridge/assay/mark.go gave it. A Go function
// with no mark was made by a compiler that cannot vouch for it: native, and in scope.
#include "objview/Inspect.h"

#include "ir/Failure.h"
#include "objview/GoObject.h"

#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;

namespace assay {
namespace {

struct Origin {
  StringRef compiler, package;
  bool inScope;
};

Origin originOf(const GoFunction &function, const InspectRequest &request) {
  if (!function.isGo) return {"assembly", "", false};
  StringRef mark = function.afterMaps;
  SmallVector<StringRef, 4> words;
  if (mark.consume_front("assay/1 ")) mark.split('\0').first.split(words, ' ');
  if (words.size() != 4) return {"native", "", true};
  auto listed = [&](StringRef path) {
    return path == "main" || is_contained(request.packages, path) ||
           (path.consume_back("_test") && is_contained(request.packages, path));
  };
  bool inScope = request.scope == "package" ? listed(words[2]) || listed(words[3])
                                            : request.scope == "closure" || words[1] != "runtime";
  return {words[0] == "llvm" ? "llvm" : "native", words[2], inScope};
}

std::string asText(StringRef bytes) { return json::fixUTF8(bytes); }

class Report {
public:
  Report(const InspectRequest &request, raw_ostream &out) : request(request), document(out) {}

  void write(StringRef kind, StringRef platform, function_ref<void()> writeSymbols) {
    document.object([&] {
      document.attribute("version", 1);
      document.attribute("kind", kind);
      document.attribute("platform", asText(platform));
      document.attributeArray("symbols", writeSymbols);
      document.attributeObject("functions", [&] {
        for (auto [name, count] : counts) document.attribute(name, count);
      });
    });
  }

  void addFunction(const GoFunction &function, function_ref<void()> writeMore = [] {}) {
    Origin origin = originOf(function, request);
    counts[origin.compiler]++;
    counts["native_in_scope"] += origin.compiler == "native" && origin.inScope;
    addSymbol(function, origin, writeMore);
  }

  void addObjectSymbol(const ObjectSymbol &symbol) {
    // A closure that was inlined everywhere keeps a symbol for tracebacks, but nobody compiled it.
    if (!symbol.isFunction || (symbol.isGo && symbol.size == 0))
      return addSymbol(symbol, {"data", "", false}, [&] { writeRelocations(symbol); });
    addFunction(symbol, [&] {
      writeRelocations(symbol);
      document.attribute("arguments", symbol.argumentBytes);
      document.attribute("locals", symbol.localBytes);
      writeRuns("pcsp", symbol.stackDepths);
      writeRuns("map_numbers", symbol.mapNumbers);
      writeMaps("argument_maps", symbol.argumentMaps);
      writeMaps("local_maps", symbol.localMaps);
    });
  }

private:
  void addSymbol(const GoFunction &symbol, Origin origin, function_ref<void()> writeMore) {
    if (request.function.empty() || request.function == symbol.name)
      document.object([&] {
        document.attribute("name", asText(symbol.name));
        document.attribute("compiler", origin.compiler);
        document.attribute("package", asText(origin.package));
        document.attribute("in_scope", origin.inScope);
        document.attribute("frame", symbol.frame);
        document.attribute("size", symbol.size);
        writeMore();
      });
  }

  void writeRelocations(const ObjectSymbol &symbol) {
    document.attribute("kind", symbol.kind);
    document.attributeArray("relocations", [&] {
      for (const ObjectRelocation &r : symbol.relocations)
        document.value(json::Object{{"offset", r.offset},
                                    {"size", r.size},
                                    {"type", r.type},
                                    {"target", asText(r.target)},
                                    {"addend", r.addend},
                                    {"weak", r.isWeak}});
    });
  }

  void writeRuns(StringRef name, ArrayRef<Run> runs) {
    document.attributeArray(name, [&] {
      for (const Run &run : runs)
        document.value(json::Object{{"start", run.start}, {"end", run.end}, {"value", run.value}});
    });
  }

  void writeMaps(StringRef name, const PointerOffsets &maps) {
    document.attributeArray(name, [&] {
      for (const std::vector<int64_t> &offsets : maps) document.value(json::Array(offsets));
    });
  }

  const InspectRequest &request;
  json::OStream document;
  std::map<StringRef, int64_t> counts{{"llvm", 0}, {"native", 0}, {"native_in_scope", 0}, {"assembly", 0}};
};

} // namespace

void inspect(MemoryBufferRef file, const InspectRequest &request, raw_ostream &out) {
  if (!is_contained({"package", "no-runtime", "closure"}, request.scope))
    fail("the scope is \"" + request.scope + "\"; use package, no-runtime or closure");
  if (isGoObject(file)) {
    GoObject object = readGoObject(file);
    Report report(request, out);
    report.write("object", object.platform, [&] {
      for (const ObjectSymbol &symbol : object.symbols) report.addObjectSymbol(symbol);
    });
  } else {
    GoBinary binary = readGoBinary(file);
    Report report(request, out);
    report.write("binary", binary.platform, [&] {
      for (const GoFunction &function : binary.functions) report.addFunction(function);
    });
  }
  out << "\n";
}

} // namespace assay
