// One fuzzer for both kinds of file, which their first byte tells apart.
#include "qualifier/test/fuzz/Targets.h"

extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t room, unsigned seed) {
  std::string_view bytes(data, size);
  std::string changed = bytes.starts_with('{') && seed % 4 != 0 ? assay::withAnotherValue(bytes, seed) : "";
  return changed.empty() || changed.size() > room ? LLVMFuzzerMutate(data, size, room) : changed.copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  std::string_view bytes(data, size);
  (bytes.starts_with('{') ? assay::fuzzRecord : assay::fuzzObject)(bytes);
  return 0;
}
