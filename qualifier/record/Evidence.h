// Reads a record as proof, for a promotion or a release.
#pragma once

#include "policies/Policy.h"
#include "policies/Promotion.h"
#include "qualifier/record/Record.h"

namespace assay {

Evidence evidenceOf(const Record &record, const Record::Row &row);

/// Why this result alone does not meet the promotion rule of its plan. Empty when it does.
std::vector<std::string> gapsInProof(const Record &record, const Record::Row &row);

/// Why these records do not show that all that the profile selects from the whitelist passed on `platform`, for real,
/// unfiltered and with the profile's settings. Empty when they do. Identities are the caller's to compare.
std::vector<std::string> gapsInEvidence(const std::vector<Record> &records, const Policy &policy,
                                        const Profile &profile, const Platform &platform);

} // namespace assay
