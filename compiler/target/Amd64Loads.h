// AMD's Zen 3 hands a stored word to a plain load at once, and to an operand in memory only after 8 cycles. Go's code
// keeps much of its state in fields and in the frame, so most words that it reads were stored a moment ago.
#pragma once

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace assay {

/// Takes the loads of words out of the arithmetic that selection has folded them into. An update in place stays whole.
void separateLoads(llvm::MachineFunction &function);

} // namespace assay
