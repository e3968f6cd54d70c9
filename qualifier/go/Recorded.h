// The payload and the sources that plans and records name, as they are on this machine.
#pragma once

#include "qualifier/go/Go.h"
#include "qualifier/record/Evidence.h"

namespace assay {

PayloadFacts factsOf(const Payload &payload);

/// The stored payload with the identity that a plan names, or what --payload names if that has it.
Payload payloadOfPlan(const Plan &plan, const std::string &flag);

/// A go command to ask about these records' packages: that of --payload, else of their own payload, else the default.
Go goForRecords(const std::vector<Record> &records, const std::string &payloadFlag, const Needs &needs);

/// As they are here and now, for those of `packages` that the records hold and that lie outside the payload.
SourcesByJob currentSources(const std::vector<Record> &records, const std::set<std::string> &packages,
                            const std::string &payloadFlag, const Needs &needs);

} // namespace assay
