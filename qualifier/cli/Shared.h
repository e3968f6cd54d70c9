// The options and the ways of printing that several commands have in common, so that each means the same everywhere.
#pragma once

#include "payloads/Workspace.h"
#include "qualifier/cli/Command.h"
#include "qualifier/record/RunStore.h"
#include "support/Json.h"

namespace assay {

inline const std::string whatARunIs = "A run's id or either end of it, its folder or archive, `last` or `last~N`";

void addPolicyOption(Command &command, std::string &folder);
void addPayloadOption(Command &command, std::string &payload);
void addKeepOptions(Command &command, std::string &folder, std::string &function);

void addLlvmPrefixOption(Command &command, std::string &prefix);
/// With a prefix, brings dev up to date with that LLVM, and makes it the payload.
void followLlvmPrefix(const std::string &prefix, std::string &payload, const WorkspaceFlags &workspace = {});

/// For every command that starts the compiler.
void addCompilerOptions(Command &command, std::string &payload, BuildFlags &flags);
/// The other build settings, which only a plan takes.
void addLinkOptions(Command &command, BuildFlags &flags);
/// Those that the promotion rule can hold.
void addRuleOptions(Command &command, BuildFlags &flags);

/// Prints the report, and gives the verdict.
Answer showRun(const StoredRun &run, bool json);

/// To stdout, with whatever came from other people made harmless.
void printLines(const std::vector<std::string> &lines);
/// The document for --json, or else the lines.
void printAnswer(bool json, const Json &document, const std::vector<std::string> &lines);
/// To the file, or without one to stdout.
Answer deliver(std::string_view text, const std::string &file);

} // namespace assay
