// Makes up the body of one function.
#pragma once

#include "qualifier/generator/Code.h"
#include "qualifier/generator/Dice.h"

namespace assay {

Code draftBody(Dice &dice);
/// Two loops of one statement.
Code draftKernels(Dice &dice);
Code draftIdioms(Dice &dice);

} // namespace assay
