#include "cooker/tag/print_tag.h"

#include <fmt/format.h>

#include <ostream>

#include "cooker/contain/levels.h"
#include "cooker/output/terminal_text.h"
#include "cooker/write/row_values.h"
#include "formats/unreal/actors_tag.h"

namespace worldcook {
namespace {

std::string joined(const std::optional<std::vector<std::string>>& names) {
  return names ? fmt::format("{}", fmt::join(*names, ",")) : "";
}

// In the tag's order, in level space, and with class defaults filled in.
void printDescriptors(const Container& container, RowFormat format, std::ostream& out) {
  RowPrinter printer(out, format,
                     {"name",
                      "label",
                      "guid",
                      "class",
                      "native_class",
                      "parent",
                      "references",
                      "x",
                      "y",
                      "z",
                      "qx",
                      "qy",
                      "qz",
                      "qw",
                      "scale_x",
                      "scale_y",
                      "scale_z",
                      "min_x",
                      "min_y",
                      "min_z",
                      "max_x",
                      "max_y",
                      "max_z",
                      "bounds_estimated",
                      "spatially_loaded",
                      "editor_only",
                      "grid",
                      "data_layers",
                      "tags",
                      "level"});
  for (const ActorRecord* record : container.level.actors) {
    const std::uint32_t index = container.find(record->guid);
    const ActorClass& actorClass = *container.kindOf(index).actorClass;
    const ActorSettings& settings = actorClass.settings;
    const Pose& pose = *container.actors[index].pose;
    const auto& [rotation, at, scale] = pose.transform;
    const auto box = boxValues(pose.bounds);
    std::vector<std::string> references;
    for (const Guid& guid : record->references) references.push_back(toString(guid));
    std::ranges::sort(references);
    printer.add({record->name,
                 record->displayName(),
                 toString(record->guid),
                 actorClass.name(),
                 settings.nativeClass,
                 record->attachment ? toString(record->attachment->parent) : "",
                 joined(references),
                 at.x,
                 at.y,
                 at.z,
                 rotation.x,
                 rotation.y,
                 rotation.z,
                 rotation.w,
                 scale.x,
                 scale.y,
                 scale.z,
                 box[0],
                 box[1],
                 box[2],
                 box[3],
                 box[4],
                 box[5],
                 record->boundsEstimated,
                 settings.spatiallyLoaded.value_or(true),
                 settings.editorOnly.value_or(false),
                 settings.grid.value_or(""),
                 joined(settings.dataLayers),
                 joined(settings.tags),
                 settings.instancedLevel.value_or("")});
  }
  printer.finish();
}

}  // namespace

std::vector<Diagnostic> printTag(const ProjectLocation& location, const TagOptions& options, std::ostream& out) {
  Diagnostics diagnostics;
  runWithThreads(0, [&] {
    Inputs inputs(location.root, false);
    Progress progress(nullptr);
    SavedDataStore savedData(0, std::nullopt);
    std::vector<std::string> entries;
    ScanContext context{{true, options.derive, options.boundsPad, &entries}, inputs, diagnostics, progress, savedData};
    const std::optional<Container> container =
        loadMainLevel(*openProject(location, context), location.map, diagnostics);
    if (container && container->level.facts.settings.externalActors) {
      diagnostics.error("no-tag", {container->level.file},
                        "keeps its actors in external files, so it has no ActorsMetaData tag and needs none; cook it, "
                        "and query the actors view");
    }
    if (countOf(diagnostics.sorted(), Severity::Error) > 0) return;
    if (options.format) return printDescriptors(*container, *options.format, out);
    for (const std::string& entry : entries) {
      if (&entry != entries.data()) out << unreal::kTagEntrySeparator;
      out << terminalText(entry);
    }
    out << '\n';
  });
  return diagnostics.sorted();
}

}  // namespace worldcook
