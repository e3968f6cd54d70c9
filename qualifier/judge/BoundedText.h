// Keeps the start and the end of a stream of any length in a fixed amount of memory.
#pragma once

#include <string>
#include <string_view>

namespace assay {

class BoundedText {
public:
  BoundedText(size_t headLimit, size_t tailLimit) : headLimit(headLimit), tailLimit(tailLimit) {}

  void append(std::string_view text) {
    total += text.size();
    std::string_view forHead = text.substr(0, headLimit - head.size());
    head += forHead;
    text.remove_prefix(std::max(forHead.size(), text.size() - std::min(text.size(), tailLimit)));
    tail += text;
    if (tail.size() > 2 * tailLimit) tail.erase(0, tail.size() - tailLimit);
  }

  std::string text() const {
    std::string kept = tail.substr(tail.size() - std::min(tail.size(), tailLimit));
    size_t lost = total - head.size() - kept.size();
    return head + (lost == 0 ? "" : "\n[... " + std::to_string(lost) + " bytes left out ...]\n") + kept;
  }

  bool empty() const { return total == 0; }

private:
  size_t headLimit, tailLimit, total = 0;
  std::string head, tail;
};

} // namespace assay
