#include "tools/diff/change_report.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostMarkdownRows = 100;
constexpr std::array<std::string_view, 4> kKindNames = {"added", "removed", "moved", "edited"};

std::string_view nameOf(ChangeType type) {
  return kKindNames[static_cast<std::size_t>(type)];
}

std::string placeOf(const ActorChange& change) {
  if (change.type == ChangeType::Moved) return change.oldCell + " -> " + change.newCell;
  return change.type == ChangeType::Removed ? change.oldCell : change.newCell;
}

std::string patchSizeOf(const PartChange& change) {
  return change.patchBytes == 0 ? "" : formatBytes(change.patchBytes);
}

std::string summaryOf(const Changes& changes) {
  if (changes.empty()) return "No differences.";
  std::vector<std::string> counts;
  for (const ChangeType type : {ChangeType::Added, ChangeType::Removed, ChangeType::Moved, ChangeType::Edited}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(changes.actors, type, &ActorChange::type));
    if (count == 0) continue;
    counts.push_back(fmt::format("{} {}",
                                 counts.empty() ? counted(count, "actor") : fmt::to_string(fmt::group_digits(count)),
                                 type == ChangeType::Moved ? "moved to another cell" : nameOf(type)));
  }
  std::string summary = counts.empty() ? "No actor changed." : fmt::format("{}.", fmt::join(counts, ", "));
  if (!changes.patchBytes) return summary;
  return fmt::format("{} {} changed. A patch carries {} of the {} of compressed cells.", summary,
                     counted(std::ranges::count(changes.parts, "cell", &PartChange::category), "cell"),
                     formatBytes(*changes.patchBytes), formatBytes(changes.storedBytes));
}

void printForPeople(const Changes& changes, std::ostream& out) {
  if (!changes.actors.empty()) {
    RowPrinter rows(out, RowFormat::Table, {"change", "actor", "cell", "what"});
    for (const ActorChange& actor : changes.actors)
      rows.add({nameOf(actor.type), actor.label, placeOf(actor), actor.detail});
    rows.finish();
    out << '\n';
  }
  if (!changes.parts.empty()) {
    RowPrinter rows(out, RowFormat::Table, {"change", "type", "name", "patch"});
    for (const PartChange& part : changes.parts)
      rows.add({nameOf(part.type), part.category, part.name, patchSizeOf(part)});
    rows.finish();
    out << '\n';
  }
  out << summaryOf(changes) << '\n';
}

// In a code span nothing is markup, a link or a mention. Its fence must be longer than any run of backticks inside.
std::string codeSpan(std::string_view text) {
  if (text.empty()) return "";
  const std::string safe = absl::StrReplaceAll(terminalText(text), {{"\\|", "\\ \\|"}, {"|", "\\|"}});
  std::string fence = "`";
  while (safe.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", safe);
}

template <class Change, class Line>
void printMarkdownTable(const std::vector<Change>& changes, std::string_view header, Line line, std::ostream& out) {
  if (changes.empty()) return;
  out << '\n' << header << "\n|---|---|---|---|\n";
  const std::size_t shown = std::min(changes.size(), kMostMarkdownRows);
  for (const Change& change : std::span(changes).first(shown)) {
    out << fmt::format("| {} | {} |\n", nameOf(change.type), fmt::join(line(change), " | "));
  }
  if (shown < changes.size()) out << fmt::format("\nAnd {} more.\n", fmt::group_digits(changes.size() - shown));
}

}  // namespace

void printChanges(const Changes& changes, RowFormat format, std::ostream& out) {
  if (format == RowFormat::Table) return printForPeople(changes, out);
  const auto orNull = [](const std::string& text) { return text.empty() ? SqlValue() : SqlValue(text); };
  RowPrinter rows(out, format, {"change", "type", "name", "id", "old_cell", "new_cell", "what", "patch_bytes"});
  for (const ActorChange& actor : changes.actors) {
    rows.add({nameOf(actor.type),
              "actor",
              actor.label,
              actor.id,
              orNull(actor.oldCell),
              orNull(actor.newCell),
              orNull(actor.detail),
              {}});
  }
  for (const PartChange& part : changes.parts) {
    rows.add({nameOf(part.type), part.category, part.name, {}, {}, {}, {}, part.patchBytes});
  }
  rows.finish();
}

void printChangesAsMarkdown(const Changes& changes, std::ostream& out) {
  out << "### World changes\n\n" << summaryOf(changes) << '\n';
  const auto actorLine = [](const ActorChange& actor) {
    return std::array{codeSpan(actor.label), codeSpan(placeOf(actor)), codeSpan(actor.detail)};
  };
  const auto partLine = [](const PartChange& part) {
    return std::array{std::string(part.category), codeSpan(part.name), patchSizeOf(part)};
  };
  printMarkdownTable(changes.actors, "| Change | Actor | Cell | What |", actorLine, out);
  printMarkdownTable(changes.parts, "| Change | Type | Name | Patch |", partLine, out);
}

}  // namespace worldcook
