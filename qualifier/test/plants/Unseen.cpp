// The planted faults that the generator is not tuned on. The share of them that it catches estimates how it fares
// against faults that nobody has met, so whoever tunes it should not read on.
#include "qualifier/test/plants/Plant.h"

namespace assay {

const std::span<const Plant> unseenPlants;

} // namespace assay
