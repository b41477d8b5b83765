#include "cooker/cook/outputs.h"

#include <fmt/format.h>

#include <set>

#include "cooker/cache/cook_cache.h"

namespace worldcook {

namespace fs = std::filesystem;

const OutputKind kReportOutput = {"a cook's report", [](const fs::path& file) {
                                    const std::string start = startOfFile(file);
                                    return start.find("\"summary\"") != std::string::npos &&
                                           start.find("\"rebuilt_cells\"") != std::string::npos;
                                  }};
const OutputKind kDepfileOutput = {"a depfile", [](const fs::path& file) {
                                     const std::string start = startOfFile(file);
                                     const std::size_t rule = start.find(": \\\n ");
                                     return rule < start.find('\n') && start.find("\n\t") == std::string::npos;
                                   }};

std::vector<fs::path> outputsOf(const CookOptions& options) {
  std::vector<fs::path> outputs;
  if (options.output) outputs = {*options.output, cachePathOf(*options.output)};
  for (const auto& other : {options.depfile, options.report}) {
    if (other) outputs.push_back(*other);
  }
  return outputs;
}

namespace {

void checkOutputPaths(const CookOptions& options) {
  if (options.output) checkOutput(*options.output, {"a cell database", looksLikeCellDatabase});
  if (options.depfile) checkOutput(*options.depfile, kDepfileOutput);
  if (options.report) checkOutput(*options.report, kReportOutput);
  std::set<fs::path> seen;
  for (const fs::path& path : outputsOf(options)) {
    if (!seen.insert(fs::weakly_canonical(fs::absolute(followLinks(path)))).second)
      refuseOutput(path, "is another output of this cook");
  }
  if (!options.output) return;
  // A damaged cache is still ours to replace, so its name must do.
  const fs::path cache = cachePathOf(*options.output);
  if (os::status(cache).value_or(os::FileStatus{}).type != os::EntryType::File) return;
  checkOutput(cache, {"a cache", [](const fs::path& file) { return !looksLikeCellDatabase(file); }});
}

}  // namespace

void prepareOutputs(const CookOptions& options) {
  checkOutputPaths(options);
  if (options.report) {
    // An earlier success must not outlive a cook that is killed, or that cannot write.
    makeFoldersFor(*options.report);
    if (os::status(*options.report)) writeOutput(*options.report, kReportOutput, reportOf({.failed = true}));
  }
  if (options.depfile) makeFoldersFor(*options.depfile);
  if (options.output && !options.dryRun) {
    makeFoldersFor(*options.output);
    removeAbandonedFiles(followLinks(*options.output));
    removeAbandonedFiles(cachePathOf(*options.output));
  }
}

void checkOutputsAreNoInputs(const CookOptions& options, const Inputs& inputs) {
  for (const fs::path& path : outputsOf(options)) {
    if (inputs.isInput(path)) refuseOutput(path, "is an input, or is among the actor files");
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

}  // namespace worldcook
