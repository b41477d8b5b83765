#include "cooker/model/diagnostics.h"

#include <fmt/color.h>

#include <algorithm>
#include <map>
#include <ostream>

#include "base/system/files.h"
#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::size_t kWarningsPrintedPerCode = 20;

std::string lineOf(const Diagnostic& diagnostic, const std::string& folder, bool colour) {
  std::string place = toUtf8((toPath(folder) / toPath(diagnostic.file)).lexically_normal());
  if (diagnostic.line > 0) place += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  const auto tint = diagnostic.severity == Severity::Error ? fmt::terminal_color::red : fmt::terminal_color::yellow;
  const fmt::text_style style = colour ? fmt::fg(tint) | fmt::emphasis::bold : fmt::text_style();
  const std::string text = diagnostic.actor.empty() ? diagnostic.message : diagnostic.actor + ": " + diagnostic.message;
  return fmt::format("{}: {}: {} [{}]\n", terminalText(place), fmt::styled(nameOf(diagnostic.severity), style),
                     terminalText(text), diagnostic.code);
}

}  // namespace

void Diagnostics::add(Diagnostic diagnostic) {
  const std::lock_guard lock(mutex_);
  all_.push_back(std::move(diagnostic));
}

void Diagnostics::warn(std::string code, Place place, std::string message, std::string key, std::uint64_t count) {
  add({Severity::Warning, std::move(code), std::move(place.file), 0, 0, std::move(place.actor), std::move(message),
       std::move(key), count});
}

void Diagnostics::error(std::string code, Place place, std::string message) {
  add({Severity::Error, std::move(code), std::move(place.file), 0, 0, std::move(place.actor), std::move(message)});
}

void Diagnostics::error(std::string code, Place place, const InputError& cause) {
  add({Severity::Error, std::move(code), std::move(place.file), cause.line, cause.column, std::move(place.actor),
       cause.what()});
}

std::vector<Diagnostic> Diagnostics::sorted() {
  const std::lock_guard lock(mutex_);
  std::ranges::sort(all_);
  all_.erase(std::unique(all_.begin(), all_.end()), all_.end());
  return all_;
}

std::string keyOf(const Diagnostic& diagnostic) {
  if (!diagnostic.key.empty()) return diagnostic.key;
  return diagnostic.actor.empty() ? diagnostic.file : diagnostic.file + ':' + diagnostic.actor;
}

std::string_view nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

std::size_t countOf(const std::vector<Diagnostic>& diagnostics, Severity severity) {
  return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

void printDiagnostics(std::ostream& out, const std::vector<Diagnostic>& diagnostics, const std::string& folder,
                      bool colour) {
  std::string warnings, errors;
  std::map<std::string, std::size_t> seen;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::Error) {
      errors += lineOf(diagnostic, folder, colour);
    } else if (++seen[diagnostic.code] <= kWarningsPrintedPerCode) {
      warnings += lineOf(diagnostic, folder, colour);
    }
  }
  for (const auto& [code, count] : seen) {
    if (count <= kWarningsPrintedPerCode) continue;
    warnings += fmt::format("note: {} of code {}; --report and the diagnostics view have them all\n",
                            counted(count - kWarningsPrintedPerCode, "more warning"), code);
  }
  // Errors last, where they are seen.
  out << warnings << errors;
}

}  // namespace worldcook
