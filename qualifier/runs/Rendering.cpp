#include "qualifier/runs/Rendering.h"

#include "qualifier/record/Printable.h"
#include "support/Error.h"
#include "support/Progress.h"

namespace assay {

std::string renderRun(const StoredRun &run, Renderer renderer, bool color, const fs::path &file) {
  auto forEarlierRuns = [&](const std::function<void(const Record &)> &visit) {
    constexpr size_t runLimit = 30;
    std::vector<RecordFolder> earlier;
    RunStore().forEachHead([&](const Record &head, const RecordFolder &folder) {
      if (head.id < run.record.id && head.plan.profile != reproProfile) earlier.push_back(folder);
      return earlier.size() < runLimit;
    });
    for (; !earlier.empty(); earlier.pop_back()) {
      try {
        visit(earlier.back().read());
      } catch (const Error &damaged) {
        note(forTerminal(std::string("left out of the charts: ") + damaged.what()));
      }
    }
  };
  const fs::path folder = canonical(run.folder.path());
  const fs::path way = file.empty() ? folder : relative(folder, absolute(file).parent_path());
  return renderer(Summary(run.record), {color, folder, way, forEarlierRuns});
}

} // namespace assay
