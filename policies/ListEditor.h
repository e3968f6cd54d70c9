// Changes the lists' files as a careful person would: comments, order, indentation and line endings stay, and only the
// lines of what changed are touched.
#pragma once

#include "policies/ListReader.h"

namespace assay {

struct ListFiles {
  ListFile whitelist, blacklist;
};

/// The files with the meaning of `wanted`. They are parsed again to prove it; a layout that cannot be edited line by
/// line is bad input.
ListFiles rewriteLists(const ListFiles &files, const Lists &wanted);

} // namespace assay
