#pragma once

#include <iosfwd>
#include <mutex>
#include <string>
#include <vector>

#include "formats/core/archive.h"

namespace worldcook {

/// An error would lose content. A warning is something that the editor fixes up, or that had to be assumed.
enum class Severity : std::uint8_t { Error, Warning };

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string code;  ///< Stable: docs/cooking.md lists them.
  std::string file;  ///< Relative to the project's folder.
  std::int32_t line = 0, column = 0;
  std::string actor;  ///< Its label.
  std::string message;
  /// With the code, it tells this problem from others in any cook. Empty where the file and the actor do.
  std::string key;
  std::uint64_t count = 1;  ///< Of the actors that it stands for.

  auto operator<=>(const Diagnostic&) const = default;
};

WORLDCOOK_FIELDS(Diagnostic, severity, code, file, line, column, actor, message, key, count);

/// Where a diagnostic points.
struct Place {
  std::string file;
  std::string actor;
};

/// Collects from any thread.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void warn(std::string code, Place place, std::string message, std::string key = "", std::uint64_t count = 1);
  void error(std::string code, Place place, std::string message);
  void error(std::string code, Place place, const InputError& cause);

  /// Without repeats, in an order that does not depend on threads.
  std::vector<Diagnostic> sorted();

 private:
  std::mutex mutex_;
  std::vector<Diagnostic> all_;
};

/// Its key or, without one, its file and actor.
std::string keyOf(const Diagnostic& diagnostic);
std::string_view nameOf(Severity severity);
std::size_t countOf(const std::vector<Diagnostic>& diagnostics, Severity severity);

/// Prints `file: warning: text [code]` lines: every error, and the first warnings of each code. `folder` leads from
/// the current folder to the project's.
void printDiagnostics(std::ostream& out, const std::vector<Diagnostic>& diagnostics, const std::string& folder,
                      bool colour);

}  // namespace worldcook
