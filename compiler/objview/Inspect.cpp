// Judges each function by the mark that bridge/assay/mark.go gave it. A Go function
// with no mark was made by a compiler that cannot vouch for it: native, and in scope.
#include "objview/Inspect.h"

#include "ir/Failure.h"
#include "objview/GoBinary.h"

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

} // namespace

void inspect(MemoryBufferRef file, const InspectRequest &request, raw_ostream &out) {
  if (!is_contained({"package", "no-runtime", "closure"}, request.scope))
    fail("the scope is \"" + request.scope + "\"; use package, no-runtime or closure");
  GoBinary binary = readGoBinary(file);
  std::map<StringRef, int64_t> counts{{"llvm", 0}, {"native", 0}, {"native_in_scope", 0}, {"assembly", 0}};
  json::OStream document(out);
  document.object([&] {
    document.attribute("version", 1);
    document.attribute("kind", "binary");
    document.attribute("platform", binary.platform);
    document.attributeArray("symbols", [&] {
      for (const GoFunction &function : binary.functions) {
        Origin origin = originOf(function, request);
        counts[origin.compiler]++;
        counts["native_in_scope"] += origin.compiler == "native" && origin.inScope;
        if (request.function.empty() || request.function == function.name)
          document.object([&] {
            document.attribute("name", asText(function.name));
            document.attribute("compiler", origin.compiler);
            document.attribute("package", asText(origin.package));
            document.attribute("in_scope", origin.inScope);
            document.attribute("frame", function.frame);
            document.attribute("size", function.size);
          });
      }
    });
    document.attributeObject("functions", [&] {
      for (auto [name, count] : counts) document.attribute(name, count);
    });
  });
  out << "\n";
}

} // namespace assay
