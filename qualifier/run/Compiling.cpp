#include "qualifier/run/Compiling.h"

#include "qualifier/run/Schedule.h"

#include <algorithm>
#include <numeric>

namespace assay {

void compileInBatches(const std::string &phase, const std::vector<size_t> &sizes, BuildWatch &watch,
                      const std::function<void(size_t batch)> &compile, const Listener &tell) {
  auto inPackages = [&](const Event &event) {
    const auto *batches = std::get_if<event::Progressed>(&event);
    if (!batches) return tell(event);
    // Go has not yet said what the later batches hold. A subject usually brings itself, and the main of its tests.
    constexpr size_t packagesOfASubject = 2;
    const auto later = sizes.begin() + std::min(batches->done + 1, sizes.size());
    const BuildWatch::Count count = watch.count(packagesOfASubject * std::accumulate(later, sizes.end(), size_t{0}));
    if (count.total > 0) tell(event::Progressed{phase, count.done, count.total, count.detail});
  };
  workThrough(phase, std::vector<double>(sizes.size(), 1), {}, [&](size_t batch, int) { compile(batch); }, inPackages);
}

} // namespace assay
