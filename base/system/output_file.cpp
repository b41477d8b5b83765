#include "base/system/output_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/system/files.h"
#include "formats/core/error.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

// A new file of such a name could be taken for an input by the next cook, or by the editor.
bool isNamedLikeInput(const std::filesystem::path& file, const OutputKind& kind) {
  constexpr std::array kEndings = {".umap",       ".uasset",     ".uproject",   ".uplugin",       ".ini",
                                   ".level.json", ".actor.json", ".route.json", "/worldcook.json"};
  const std::string name = '/' + foldCase(toUtf8(file.filename()));
  return std::ranges::any_of(kEndings,
                             [&](const char* ending) { return name.ends_with(ending) && ending != kind.ending; });
}

}  // namespace

std::string startOfFile(const std::filesystem::path& file) {
  std::string start(4096, '\0');
  start.resize(os::File::open(file).read(start.data(), start.size()));
  return start;
}

void refuseOutput(const std::filesystem::path& file, std::string_view cause) {
  throw InputError(fmt::format("{}: refused as an output, since it {}; choose another path", toUtf8(file), cause));
}

void throwUnwritable(const std::filesystem::path& file, std::string_view cause) {
  throw InputError(fmt::format("{}: cannot be written: {}", toUtf8(file), cause));
}

void checkOutput(const std::filesystem::path& file, const OutputKind& kind) try {
  const auto status = os::status(file);
  // Renaming over a device such as /dev/null would replace the device.
  if (!file.has_filename() || (status && status->type != os::EntryType::File))
    refuseOutput(file, "is not a plain file");
  if (isNamedLikeInput(file, kind) || isNamedLikeInput(followLinks(file), kind))
    refuseOutput(file, "is named like an input");
  if (!status) return;
  if (os::isStandardStream(*status)) refuseOutput(file, "is where this command's own messages go");
  if (status->size > 0 && !kind.isEarlierOutput(file))
    refuseOutput(file, fmt::format("exists and is not {}", kind.name));
} catch (const std::system_error& error) {
  throwUnwritable(file, error.code().message());
}

void makeFoldersFor(const std::filesystem::path& file) try {
  const std::filesystem::path folder = followLinks(file).parent_path();
  if (!folder.empty()) std::filesystem::create_directories(folder);
} catch (const std::system_error& error) {
  throwUnwritable(file, error.code().message());
}

void writeOutput(const std::filesystem::path& file, const OutputKind& kind, std::string_view bytes) try {
  checkOutput(file, kind);
  makeFoldersFor(file);
  PendingFile pending(file);
  pending.append(bytes);
  pending.commitDurably();
} catch (const std::system_error& error) {
  throwUnwritable(file, error.code().message());
}

}  // namespace worldcook
