#include "tools/diff/change_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostValuesShown = 12, kMostValuesInComment = 6;
constexpr std::array<std::string_view, 5> kChangeNames = {"added", "removed", "moved", "edited", "re-saved"};

std::string_view nameOf(ChangeType type) {
  return kChangeNames[static_cast<std::size_t>(type)];
}

std::string placeOf(const ActorChange& change) {
  if (change.type == ChangeType::Moved) return change.oldCell + " -> " + change.newCell;
  return change.type == ChangeType::Removed ? change.oldCell : change.newCell;
}

std::string patchSizeOf(const PartChange& change) {
  return change.patchBytes == 0 ? "" : formatBytes(change.patchBytes);
}

std::string loadersOf(const AssetChange& change) {
  return change.loaders ? counted(*change.loaders, "actor") : "";
}

std::string weightOf(const AssetChange& change) {
  std::string difference = formatByteChange(change.oldBytes, change.newBytes);
  if (change.type != ChangeType::Edited) return difference;
  return difference.empty() ? "no change" : fmt::format("{} to {}", difference, formatBytes(change.newBytes));
}

std::vector<std::string> firstValues(const ActorChange& change, std::size_t most) {
  std::vector<std::string> values(
      change.values.begin(), change.values.begin() + static_cast<std::ptrdiff_t>(std::min(most, change.values.size())));
  if (values.size() < change.values.size()) values.push_back(fmt::format("and {} more", change.values.size() - most));
  return values;
}

// People get one line for all that was only saved again. Those changes come last.
std::span<const ActorChange> readableChanges(const Changes& changes) {
  return {changes.actors.begin(), std::ranges::find(changes.actors, ChangeType::Resaved, &ActorChange::type)};
}

std::vector<PartChange> readableParts(const Changes& changes) {
  std::vector<PartChange> parts;
  std::ranges::remove_copy_if(changes.parts, std::back_inserter(parts), &PartChange::onlyResaved);
  return parts;
}

std::string summaryOf(const Changes& changes) {
  if (changes.empty()) return "No differences.";
  if (changes.parts.size() == 1 && changes.parts[0].category == "world")
    return fmt::format("The world was {}.", nameOf(changes.parts[0].type));
  std::vector<std::string> counts;
  for (const ChangeType type :
       {ChangeType::Added, ChangeType::Removed, ChangeType::Moved, ChangeType::Edited, ChangeType::Resaved}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(changes.actors, type, &ActorChange::type));
    if (count == 0) continue;
    counts.push_back(fmt::format("{} {}",
                                 counts.empty() ? counted(count, "actor") : fmt::to_string(fmt::group_digits(count)),
                                 type == ChangeType::Moved     ? "moved to another cell"
                                 : type == ChangeType::Resaved ? "re-saved with no readable change"
                                                               : nameOf(type)));
  }
  std::string summary = counts.empty() ? "No actor changed." : fmt::format("{}.", fmt::join(counts, ", "));
  if (!changes.assets.empty()) summary += fmt::format(" {} changed.", counted(changes.assets.size(), "asset"));
  if (!changes.patchBytes || changes.parts.empty()) return summary;
  return fmt::format("{} {} changed. A patch carries {} of the {} of compressed cells.", summary,
                     counted(std::ranges::count(changes.parts, "cell", &PartChange::category), "cell"),
                     formatBytes(*changes.patchBytes), formatBytes(changes.storedBytes));
}

std::string describe(const WeightChange& weight) {
  return fmt::format("{}: {}, {}{}", weight.name, formatBytes(weight.newBytes),
                     formatGrowth(weight.oldBytes, weight.newBytes), weight.detail.empty() ? "" : "; " + weight.detail);
}

void printActorTable(std::span<const ActorChange> actors, std::ostream& out) {
  std::stringstream table;
  RowPrinter rows(table, RowFormat::Table, {"change", "actor", "cell", "what"});
  for (const ActorChange& actor : actors) rows.add({nameOf(actor.type), actor.label, placeOf(actor), actor.detail});
  rows.finish();
  const auto copyLine = [&] {
    std::string line;
    std::getline(table, line);
    out << line << '\n';
  };
  copyLine();
  for (const ActorChange& actor : actors) {
    copyLine();
    for (const std::string& value : firstValues(actor, kMostValuesShown))
      out << "           " << terminalText(value) << '\n';
    if (!actor.file.empty()) out << "           in " << terminalText(actor.file) << '\n';
  }
  out << '\n';
}

void printChangesForPeople(const Changes& changes, std::ostream& out) {
  if (!changes.assets.empty()) {
    RowPrinter rows(out, RowFormat::Table, {"change", "asset", "weight", "loaded by", "what"});
    for (const AssetChange& asset : changes.assets)
      rows.add({nameOf(asset.type), asset.path, weightOf(asset), loadersOf(asset), asset.detail});
    rows.finish();
    out << '\n';
  }
  if (!readableChanges(changes).empty()) printActorTable(readableChanges(changes), out);
  if (const std::vector<PartChange> parts = readableParts(changes); !parts.empty()) {
    RowPrinter rows(out, RowFormat::Table, {"change", "type", "name", "patch"});
    for (const PartChange& part : parts) rows.add({nameOf(part.type), part.category, part.name, patchSizeOf(part)});
    rows.finish();
    out << '\n';
  }
  for (const WeightChange& weight : changes.weights) out << terminalText(describe(weight)) << '\n';
  out << summaryOf(changes) << '\n';
}

void addChangeRows(const Changes& changes, RowPrinter& rows) {
  const SqlValue world = nullIfEmpty(changes.world);
  for (const ActorChange& actor : changes.actors) {
    rows.add({nameOf(actor.type),
              "actor",
              actor.label,
              actor.id,
              nullIfEmpty(actor.oldCell),
              nullIfEmpty(actor.newCell),
              nullIfEmpty(actor.detail),
              {},
              nullIfEmpty(fmt::to_string(fmt::join(actor.values, "; "))),
              nullIfEmpty(actor.file),
              {},
              {},
              {},
              world});
  }
  for (const PartChange& part : changes.parts)
    rows.add({nameOf(part.type), part.category, part.name, {}, {}, {}, {}, part.patchBytes, {}, {}, {}, {}, {}, world});
  for (const AssetChange& asset : changes.assets) {
    rows.add({nameOf(asset.type),
              "asset",
              asset.path,
              {},
              {},
              {},
              nullIfEmpty(asset.detail),
              {},
              {},
              {},
              asset.oldBytes,
              asset.newBytes,
              asset.loaders ? SqlValue(*asset.loaders) : SqlValue(),
              world});
  }
  for (const WeightChange& weight : changes.weights) {
    if (weight.oldBytes != weight.newBytes)
      rows.add({"edited",
                "weight",
                weight.name,
                {},
                {},
                {},
                nullIfEmpty(weight.detail),
                {},
                {},
                {},
                weight.oldBytes,
                weight.newBytes,
                {},
                world});
  }
}

}  // namespace

void printChanges(std::span<const Changes> worlds, RowFormat format, std::ostream& out) {
  if (format != RowFormat::Table) {
    RowPrinter rows(out, format,
                    {"change", "type", "name", "id", "old_cell", "new_cell", "what", "patch_bytes", "values", "file",
                     "old_bytes", "new_bytes", "loaders", "world"});
    for (const Changes& changes : worlds) addChangeRows(changes, rows);
    return rows.finish();
  }
  for (const Changes& changes : worlds) {
    if (!changes.world.empty())
      out << (&changes == worlds.data() ? "" : "\n") << "== " << terminalText(changes.world) << '\n';
    printChangesForPeople(changes, out);
  }
}

void addChanges(const Changes& changes, MarkdownComment& comment) {
  using Row = MarkdownComment::Row;
  comment.add((changes.world.empty() ? "" : codeSpan(changes.world) + ": ") + summaryOf(changes));
  for (const WeightChange& weight : changes.weights) comment.add(markdownText(describe(weight)));
  comment.addTable({"Change", "Asset", "Weight", "Loaded by", "What"}, changes.assets.size(), [&](std::size_t i) {
    const AssetChange& asset = changes.assets[i];
    return Row{std::string(nameOf(asset.type)), codeSpan(asset.path), weightOf(asset), loadersOf(asset),
               markdownText(asset.detail)};
  });
  comment.addTable({"Change", "Actor", "Cell", "What", "File"}, readableChanges(changes).size(), [&](std::size_t i) {
    const ActorChange& actor = changes.actors[i];
    Row values = actor.values.empty() ? Row{actor.detail} : firstValues(actor, kMostValuesInComment);
    for (std::string& value : values) value = codeSpan(value);
    return Row{std::string(nameOf(actor.type)), codeSpan(actor.label), codeSpan(placeOf(actor)),
               fmt::to_string(fmt::join(values, "<br>")), codeSpan(actor.file)};
  });
  // The actors' rows name their cells.
  std::vector<PartChange> parts = readableParts(changes);
  std::erase_if(parts, [](const PartChange& part) {
    return part.category == "world" || (part.category == "cell" && part.type == ChangeType::Edited);
  });
  comment.addTable({"Change", "Type", "Name", "Patch"}, parts.size(), [&](std::size_t i) {
    return Row{std::string(nameOf(parts[i].type)), std::string(parts[i].category), codeSpan(parts[i].name),
               patchSizeOf(parts[i])};
  });
}

}  // namespace worldcook
