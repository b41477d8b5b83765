#include "cooker/cook/outputs.h"

#include <fmt/format.h>

#include <set>

#include "cooker/cache/cook_cache.h"
#include "cooker/sources/formats.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> outputsOf(const CookOptions& options) {
  std::vector<fs::path> outputs;
  if (options.output && !options.dryRun) outputs = {*options.output, cachePathOf(*options.output)};
  for (const auto& other : {options.depfile, options.report}) {
    if (other) outputs.push_back(*other);
  }
  return outputs;
}

[[noreturn]] void refuse(const fs::path& path, std::string_view cause) {
  throw InputError(fmt::format("{}: refused as an output, since it {}; choose another path", toUtf8(path), cause));
}

std::string escapeForMake(std::string_view path) {
  std::string escaped;
  for (const char c : path) {
    if (c == ' ' || c == '#' || c == ':') escaped += '\\';
    if (c == '$') escaped += '$';
    escaped += c;
  }
  return escaped;
}

}  // namespace

void checkOutputPaths(const CookOptions& options) {
  std::set<fs::path> seen;
  for (const fs::path& path : outputsOf(options)) {
    const std::string name = toUtf8(path.filename());
    if (isNamedLikeInput(name)) refuse(path, "is named like an input");
    const auto status = os::status(path);
    const bool isCache = options.output && path == cachePathOf(*options.output);
    if (name.empty() || (status && status->type != os::EntryType::File && !isCache))
      refuse(path, "is not a plain file");
    if (!seen.insert(fs::weakly_canonical(fs::absolute(path))).second) refuse(path, "is another output of this cook");
    if (path != options.output && looksLikeCellDatabase(path)) refuse(path, "is a cell database");
  }
  if (!options.output || options.dryRun) return;
  const auto status = os::status(*options.output);
  if (status && status->size > 0 && !looksLikeCellDatabase(*options.output)) {
    refuse(*options.output, "exists and is not a cell database");
  }
}

void checkOutputsAreNoInputs(const CookOptions& options, const Inputs& inputs) {
  for (const fs::path& path : outputsOf(options)) {
    if (inputs.isInput(path)) refuse(path, "is an input, or is among the actor files");
  }
}

Fingerprint fingerprintOfOutput(const os::FileStatus& status) {
  // We have just written it, so it cannot wait to settle.
  return fingerprintOf("", status, INT64_MAX);
}

bool haveSameBytes(const os::File& a, const os::File& b) {
  const std::uint64_t size = a.status().size;
  if (size != b.status().size) return false;
  constexpr std::size_t kStep = 256 << 10;
  // From the end, where the checksums of everything else are.
  std::string first(kStep, '\0'), second(kStep, '\0');
  for (std::uint64_t end = size; end > 0;) {
    const std::size_t count = std::min<std::uint64_t>(end, kStep);
    end -= count;
    if (a.read(first.data(), count, end) != b.read(second.data(), count, end) || first != second) return false;
  }
  return true;
}

std::string depfileOf(const CookOptions& options, const Inputs& inputs) {
  // Writing an output changes its folder, which would make every build run the cook once more.
  std::set<std::string> outputFolders;
  for (const fs::path& output : outputsOf(options)) {
    outputFolders.insert(toUtf8(fs::weakly_canonical(fs::absolute(output)).parent_path()));
  }
  std::string rule = escapeForMake(toUtf8(*options.output)) + ':', emptyRules;
  for (const std::string& path : inputs.watchedPaths()) {
    if (outputFolders.contains(path) || path.find('\n') != std::string::npos) continue;
    const std::string escaped = escapeForMake(path);
    rule.append(" \\\n ").append(escaped);
    // Without a rule of its own, Make stops at an input that has been deleted.
    emptyRules.append(escaped).append(":\n");
  }
  return rule + '\n' + emptyRules;
}

}  // namespace worldcook
