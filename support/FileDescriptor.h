// One owner for each open file descriptor.
#pragma once

#include <unistd.h>

#include <utility>

namespace assay {

class FileDescriptor {
public:
  explicit FileDescriptor(int descriptor = -1) : number(descriptor) {}
  FileDescriptor(FileDescriptor &&other) noexcept : number(std::exchange(other.number, -1)) {}
  FileDescriptor &operator=(FileDescriptor &&other) noexcept {
    std::swap(number, other.number);
    return *this;
  }
  ~FileDescriptor() { close(); }

  int get() const { return number; }
  explicit operator bool() const { return number >= 0; }
  void close() {
    if (number >= 0) ::close(std::exchange(number, -1));
  }

private:
  int number;
};

} // namespace assay
