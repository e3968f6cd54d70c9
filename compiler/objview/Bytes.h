// Checked reads from a file that may be damaged. A read outside it is fatal, with the file's name.
#pragma once

#include "ir/Failure.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"

namespace assay {

class Bytes {
public:
  Bytes(llvm::StringRef data, llvm::StringRef file) : data(data), file(file) {}

  [[noreturn]] void refuse(const llvm::Twine &problem) const { fail(file + ": " + problem); }
  llvm::StringRef text() const { return data; }

  Bytes from(uint64_t offset) const { return slice(offset, data.size() - std::min<uint64_t>(offset, data.size())); }
  Bytes slice(uint64_t offset, uint64_t size) const {
    if (offset > data.size() || size > data.size() - offset)
      refuse("it is truncated or damaged: a table points outside it");
    return {data.substr(offset, size), file};
  }

  template <typename T> T at(uint64_t offset) const {
    return llvm::support::endian::read<T>(slice(offset, sizeof(T)).data.data(), llvm::endianness::little);
  }

  uint64_t takeVarint() {
    unsigned size = 0;
    const char *problem = nullptr;
    uint64_t value = llvm::decodeULEB128(data.bytes_begin(), &size, data.bytes_end(), &problem);
    if (problem) refuse(llvm::Twine("it is truncated or damaged: ") + problem);
    data = data.drop_front(size);
    return value;
  }

private:
  llvm::StringRef data, file;
};

/// Calls `visit` with the start, the end and the value of each run in one of Go's tables by address.
template <typename Visit> void forEachRun(Bytes table, unsigned instructionBytes, Visit visit) {
  uint64_t pc = 0, value = ~uint64_t{0};
  for (uint64_t change = table.takeVarint(); change != 0 || pc == 0; change = table.takeVarint()) {
    value += change >> 1 ^ -(change & 1);
    uint64_t start = std::exchange(pc, pc + table.takeVarint() * instructionBytes);
    visit(start, pc, static_cast<int32_t>(value));
  }
}

} // namespace assay
