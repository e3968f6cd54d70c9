// What the caches share: an entry is one JSON file, replaced atomically, so commands that run at once need no lock.
#pragma once

#include "qualifier/record/Json.h"
#include "support/Files.h"
#include "support/Sha256.h"

namespace assay {

/// An absent or damaged entry gives an empty value. The checksum finds damage that leaves the JSON valid.
template <class Convert> auto readEntry(const fs::path &file, Convert convert) -> decltype(convert(Json())) {
  try {
    return readDocument(readFile(file), file, [&](Json entry) {
      const std::string checksum = entry.at("checksum");
      entry.erase("checksum");
      if (checksum != sha256(writeDocument(entry, false))) throw badInput("{} is damaged", file.string());
      return convert(entry);
    });
  } catch (const Error &) {
    return {};
  }
}

inline void writeEntry(const fs::path &file, Json entry) {
  const std::string checksum = sha256(writeDocument(entry, false));
  entry["checksum"] = checksum;
  writeFileAtomically(file, writeDocument(std::move(entry), false));
}

} // namespace assay
