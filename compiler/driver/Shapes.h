// Undoes those of the optimiser's standard forms that make slow machine code.
#pragma once

namespace assay {

struct Compilation;

/// The optimiser spells a sum without carries as `or`, which selection folds into no address once it crosses a block.
void restoreSums(Compilation &unit);

/// The optimiser ends `for len(p) >= 4 { p = p[4:] }` with a test of the length before the step. The step then comes
/// between the comparison and its branch, and keeps the processor from joining them. This tests the length after it.
void testAfterStep(Compilation &unit);

} // namespace assay
