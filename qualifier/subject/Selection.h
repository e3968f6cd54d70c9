// From the names and patterns that people write to subjects of every kind.
#pragma once

#include "policies/Policy.h"
#include "qualifier/go/Packages.h"

namespace assay {

/// The packages of the module or the workspace around Go's folder; outside any module, those of std and Go's test
/// programs.
std::vector<std::string> universeOf(const Go &go);

/// What the patterns select on each platform. One that selects nothing on any is bad input, and so is
/// whatever keeps Go from seeing all that it covers.
std::map<Platform, std::vector<std::string>> resolvePackages(Go go, const std::vector<std::string> &arguments,
                                                             const std::set<Platform> &platforms);

/// The subjects that the arguments mean on any platform, with or without cgo, and the lists' entries that they cover.
/// Go is asked only about what the lists do not name.
std::set<std::string> resolveNames(const std::vector<std::string> &arguments, const Policy &policy,
                                   const std::string &payloadFlag);
/// The same, and bad input unless it is one.
std::string resolveOnePackage(const std::string &argument, const Policy &policy, const std::string &payloadFlag);

/// Sorted: std on every platform, and those of `names` that are other packages, patterns or test programs that exist.
std::vector<std::string> knownNames(Go go, const std::vector<std::string> &names);

/// An entry that names nothing is a fault.
void checkListedNames(const Go &go, const Policy &policy, Faults faults = {});

} // namespace assay
