// The one guard and the one way of writing for every file that a command is asked to write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace worldcook {

struct OutputKind {
  std::string_view name;  ///< With its article.
  bool (*isEarlierOutput)(const std::filesystem::path& file);
  std::string_view ending;  ///< Set for an output that is an input too, and so may be named like one.
};

/// Enough of a file to tell its kind by.
std::string startOfFile(const std::filesystem::path& file);

[[noreturn]] void refuseOutput(const std::filesystem::path& file, std::string_view cause);
[[noreturn]] void throwUnwritable(const std::filesystem::path& file, std::string_view cause);
/// Throws InputError if writing there could destroy anything but an earlier output of this kind.
void checkOutput(const std::filesystem::path& file, const OutputKind& kind);
/// Failures throw InputError, with the file's name.
void makeFoldersFor(const std::filesystem::path& file);
/// Checks the file, makes its folders, and replaces it at once and whole. Failures throw InputError, with its name.
void writeOutput(const std::filesystem::path& file, const OutputKind& kind, std::string_view bytes);

}  // namespace worldcook
