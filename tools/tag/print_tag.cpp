#include "tools/tag/print_tag.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"
#include "cooker/contain/contain.h"
#include "cooker/sources/formats.h"
#include "cooker/sources/scan.h"
#include "formats/database/tables/row_values.h"

namespace worldcook {
namespace {

std::string joined(const std::optional<std::vector<std::string>>& names) {
  return names ? fmt::format("{}", fmt::join(*names, ",")) : "";
}

// In the tag's order, in level space, and with class defaults filled in.
void printDescriptors(const Container& container, RowFormat format, std::ostream& out) {
  std::vector<std::string> columns = {"name",       "label", "guid",    "class",   "native_class", "parent",
                                      "references", "x",     "y",       "z",       "qx",           "qy",
                                      "qz",         "qw",    "scale_x", "scale_y", "scale_z"};
  columns.insert(columns.end(), kBoxColumns.begin(), kBoxColumns.end());
  columns.insert(columns.end(),
                 {"bounds_estimated", "spatially_loaded", "editor_only", "grid", "data_layers", "tags", "level"});
  RowPrinter printer(out, format, std::move(columns));
  for (const ActorRecord* record : container.level.actors) {
    const std::uint32_t index = container.find(record->guid);
    const ActorClass& actorClass = *container.kindOf(index).actorClass;
    const ActorSettings& settings = actorClass.settings;
    const Pose& pose = *container.actors[index].pose;
    const auto& [rotation, at, scale] = pose.transform;
    std::vector<std::string> references;
    for (const Guid& guid : record->references) references.push_back(toString(guid));
    std::ranges::sort(references);
    printer.add(rowOf(record->name, record->displayName(), toString(record->guid), actorClass.name(),
                      settings.nativeClass, record->attachment ? toString(record->attachment->parent) : "",
                      joined(references), at, rotation.x, rotation.y, rotation.z, rotation.w, scale, pose.bounds,
                      record->boundsEstimated, settings.spatiallyLoaded.value_or(true),
                      settings.editorOnly.value_or(false), settings.grid.value_or(""), joined(settings.dataLayers),
                      joined(settings.tags), settings.instancedLevel.value_or("")));
  }
  printer.finish();
}

}  // namespace

std::vector<Diagnostic> printTag(const MapLocation& location, const TagOptions& options, std::ostream& out) {
  Project project{{location.root, os::now()}};
  Inputs inputs(project);
  ActorStore store{{0, std::nullopt}};
  Progress progress(nullptr);
  Diagnostics diagnostics;
  const SourceOptions reading{
      .skipPayloads = true, .ignoreSavedTags = options.derive, .keepTags = true, .boundsPad = options.boundsPad};
  std::optional<ScannedLevel> level =
      scanMainLevel(*openSource(location, reading, inputs, store, progress, diagnostics), location.map,
                    {CachedLevels()}, diagnostics);
  reportFailedReads(inputs, diagnostics);
  if (!level) return diagnostics.sorted();
  const Container container = containLevel(std::move(*level), diagnostics);
  if (container.level.facts.settings.externalActors) {
    diagnostics.error("no-tag", {container.level.file},
                      "keeps its actors in external files, so it has no ActorsMetaData tag and needs none; cook it, "
                      "and query the actors view");
  }
  if (countOf(diagnostics.sorted(), Severity::Error) > 0) return diagnostics.sorted();
  if (options.format) {
    printDescriptors(container, *options.format, out);
  } else {
    out << terminalText(container.level.tag) << '\n';
  }
  return diagnostics.sorted();
}

}  // namespace worldcook
