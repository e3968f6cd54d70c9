// What the caches share: an entry is one JSON file, replaced atomically, so commands that run at once need no lock.
#pragma once

#include "qualifier/record/Json.h"
#include "support/Files.h"

namespace assay {

/// An absent or damaged entry gives an empty value.
template <class Convert> auto readEntry(const fs::path &file, Convert convert) -> decltype(convert(Json())) {
  try {
    return readDocument(readFile(file), file, convert);
  } catch (const Error &) {
    return {};
  }
}

inline void writeEntry(const fs::path &file, Json entry) {
  writeFileAtomically(file, writeDocument(std::move(entry), false));
}

} // namespace assay
