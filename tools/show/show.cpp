#include "tools/show/show.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text/units.h"
#include "formats/level/lfs_pointer.h"
#include "formats/unreal/files/actor_file.h"
#include "formats/unreal/files/level_exports.h"
#include "tools/catalog/actor_search.h"
#include "tools/catalog/catalog.h"
#include "tools/catalog/matches.h"
#include "tools/show/decoded_value.h"
#include "tools/show/export_text.h"
#include "tools/show/saved_data.h"

namespace worldcook {
namespace {

using Texts = std::vector<std::string>;

Texts guidTexts(std::span<const Guid> guids) {
  Texts texts;
  for (const Guid& guid : guids) texts.push_back(toString(guid));
  return texts;
}

void printIdentity(const ActorView& actor, const Outline& out) {
  out.field("label", actor.label);
  out.field("name", actor.name);
  out.field("guid", toString(actor.guid));
  out.field("class", actor.className);
  if (actor.nativeClass != actor.className) out.field("native class", actor.nativeClass);
  out.field("level", actor.level);
}

void printPlace(const ActorView& actor, const Outline& out) {
  const Transform& transform = actor.transform;
  out.field("location", formatPoint(transform.location));
  if (const Quat& q = transform.rotation; q != Quat{}) {
    out.field("rotation quaternion", fmt::format("{:.6g},{:.6g},{:.6g},{:.6g}", q.x + 0.0, q.y + 0.0, q.z + 0.0, q.w));
  }
  if (transform.scale != Vec3{1, 1, 1}) out.field("scale", formatPoint(transform.scale));
  if (!actor.bounds.empty())
    out.field("bounds", formatPoint(actor.bounds.min) + " to " + formatPoint(actor.bounds.max));
  out.list("tags", actor.tags);
}

void printJson(std::string_view text, const Outline& out) {
  const auto value = nlohmann::ordered_json::parse(text, nullptr, false);
  // JSON allows numbers that no double holds.
  out.list("properties", Texts(absl::StrSplit(value.is_discarded() ? std::string(text) : value.dump(2), '\n')));
}

void printPayload(CellDatabase& database, const ActorView& actor, const Outline& out) {
  if (actor.data.empty()) return;
  if (actor.format == SavedDataFormat::Json) return printJson(actor.data, out);
  UnrealDataReader(database).visit(actor, [&](const unreal::Package& package, const std::vector<unreal::Ref>& exports) {
    printExports(package, exports, out.section("objects"));
  });
}

std::string labelled(Catalog& catalog, const Guid& guid) {
  const std::vector<RowId> found = findActors(catalog, toString(guid));
  return found.empty() ? toString(guid) : fmt::format("{} ({})", catalog.actor(found[0]).label, toString(guid));
}

void printRow(Catalog& catalog, const ActorRow& row, const Outline& out) {
  out.field("file", catalog.fileOf(row.id));
  if (row.instance != kNoRow) out.field("instance", catalog.instance(row.instance).path);
  out.field("cell", catalog.cellOf(row).name);
  out.field("data layers", layerNames(catalog.index(), catalog.cellOf(row).layerSet));
  if (row.boundsEstimated) out.field("bounds estimated", "true");
}

Texts sizedAssets(Catalog& catalog, RowId actor) {
  Texts assets;
  Statement rows = catalog.sql().prepare(
      "SELECT s.path, k.type, s.status, s.cooked_bytes FROM actors a CROSS JOIN kind_assets k ON k.kind = a.kind CROSS "
      "JOIN assets s ON s.id = k.asset_id WHERE a.id = ?");
  for (rows.bind({actor}); rows.step();) {
    const std::string_view note = rows.text(rows.text(1) != "hard" ? 1 : 2);
    assets.push_back(
        fmt::format("{} ({})", rows.text(0), note == "present" ? formatBytes(rows.integer(3)) : std::string(note)));
  }
  return assets;
}

// `row` is null for an actor of a level that streams whole.
void printStored(Catalog& catalog, BlockRange blocks, const Guid& guid, const ActorRow* row, const Outline& out) {
  BlockScratch scratch;
  bool found = false;
  visitStoredActors(catalog.database(), blocks, scratch, [&](const ActorView& actor) {
    if (actor.guid != guid) return true;
    printIdentity(actor, out);
    if (row) printRow(catalog, *row, out);
    printPlace(actor, out);
    out.field("streams the level", actor.streamedLevel);
    out.field("HLOD of the cell", actor.hlodSourceCell);
    if (actor.parent) out.field("parent", labelled(catalog, actor.parent));
    Texts references;
    for (const Guid& reference : actor.references) references.push_back(labelled(catalog, reference));
    out.list("references", references);
    out.list("assets", row ? sizedAssets(catalog, row->id) : Texts(actor.assets.begin(), actor.assets.end()));
    printPayload(catalog.database(), actor, out);
    found = true;
    return false;
  });
  if (!found) throwDamagedRows();
}

void printSettings(const ActorSettings& settings, const Outline& out) {
  const std::pair<const char*, std::optional<bool>> flags[] = {{"spatially loaded", settings.spatiallyLoaded},
                                                               {"editor only", settings.editorOnly},
                                                               {"runtime only", settings.runtimeOnly},
                                                               {"main world only", settings.mainWorldOnly},
                                                               {"HLOD relevant", settings.hlodRelevant}};
  for (const auto& [name, flag] : flags) {
    if (flag) out.field(name, *flag ? "true" : "false");
  }
  out.field("grid", settings.grid.value_or(""));
  out.field("HLOD layer", settings.hlodLayer.value_or(""));
  out.field("external data layer", settings.externalDataLayer.value_or(""));
  out.field("instanced level", settings.instancedLevel.value_or(""));
  out.list("data layers", settings.dataLayers.value_or(Texts()));
  out.list("tags", settings.tags.value_or(Texts()));
}

void printDescriptor(const unreal::ActorFile& file, const Outline& out) {
  const ActorDescriptor& descriptor = file.actor.descriptor;
  const ActorSettings& settings = descriptor.settings;
  const ActorView view = viewOfActorFile(file);
  printIdentity(view, out);
  printPlace(view, out);
  if (descriptor.parent) {
    out.field(descriptor.relativeToParent ? "relative to parent" : "parent", toString(descriptor.parent));
  }
  printSettings(settings, out);
  out.list("references", guidTexts(descriptor.references));
  out.list("assets", file.actor.assets.hard.items());
  out.list("soft references", file.actor.assets.soft.items());
  out.list("editor-only references", file.actor.assets.editorOnly.items());
}

std::string labelOfExport(const unreal::Package& package, unreal::Ref actor) {
  const DecodedValue decoded = decodeExport(package, actor);
  const auto label = std::ranges::find(decoded.parts, "ActorLabel", &NamedValue::name);
  const std::string text = label == decoded.parts.end() ? "" : label->value.asText().value_or("");
  return text.empty() ? package.object(actor).name.str() : text;
}

}  // namespace

std::optional<unreal::ActorFile> readActorIfAny(std::string_view bytes) try {
  unreal::ActorFile file;
  return unreal::readActorFile(bytes, file) ? std::optional(std::move(file)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;  // A Blueprint, like any other asset, is refused as an actor without being damaged.
}

void showActor(Catalog& catalog, std::string_view text, std::ostream& out, std::ostream& notes) {
  if (const std::vector<RowId> found = findActors(catalog, text); !found.empty()) {
    const ActorRow& row = catalog.actor(found[0]);
    printStored(catalog, catalog.cellOf(row).blocks, parseGuid(row.guid).value_or(Guid()), &row, Outline(out));
    return listOtherMatches(catalog, std::span(found).subspan(1), notes);
  }
  if (const std::vector<RowId> instances = findInstances(catalog, text); !instances.empty()) {
    return printInstances(catalog, instances, out);
  }
  const std::vector<LevelActor> found = findLevelActors(catalog, text);
  if (found.empty()) throwNoSuchActor(catalog, text);
  printStored(catalog, found[0].level->actorBlocks, found[0].guid, nullptr, Outline(out));
  for (const LevelActor& other : std::span(found).subspan(1)) {
    Outline(notes).line(fmt::format("Also matches {} in {}", toString(other.guid), other.level->name));
  }
}

void showPackage(std::string_view bytes, std::ostream& out) {
  // A diff tool passes an empty file for the side that does not exist.
  if (bytes.empty()) return;
  // Git gives up at a failure, and has pointers for every old version that was not fetched.
  if (isLfsPointer(bytes)) {
    const Outline pointer = Outline(out).section("Git LFS pointer; `git lfs pull` or `git lfs fetch` gets the package");
    for (const auto line :
         absl::StrSplit(std::string(bytes.substr(0, 1024)), absl::ByAnyChar("\r\n"), absl::SkipEmpty()))
      pointer.line(std::string(line));
    return;
  }
  // Git names each hunk by the last line before it that is not indented.
  const unreal::Package package(bytes);
  const Outline headings(out), inner(out, 1);
  if (const std::optional<unreal::ActorFile> file = readActorIfAny(bytes)) {
    const ActorDescriptor& descriptor = file->actor.descriptor;
    headings.line("Actor " + (descriptor.label.empty() ? descriptor.name : descriptor.label));
    printDescriptor(*file, inner);
    return printExports(package, allExports(package), inner.section("objects"));
  }
  headings.line("Package");
  inner.field("descriptor", unreal::findExternalActor(package) == 0 ? "none" : "none that can be read");
  bool inActor = false;
  printExports(package, allExports(package), inner.section("objects"), [&](unreal::Ref ref) {
    if (const std::string path = shortPath(package, ref);
        path.find('.') != std::string::npos && path != package.path(ref))
      return;  // Part of an actor.
    const bool isActor = package.outer(ref) > 0 && package.className(package.outer(ref)) == "Level";
    if (isActor) headings.line("Actor " + labelOfExport(package, ref));
    if (std::exchange(inActor, isActor) && !isActor) headings.line("Package");
  });
}

ActorView viewOfActorFile(const unreal::ActorFile& file) {
  const ActorDescriptor& descriptor = file.actor.descriptor;
  const ActorSettings& settings = descriptor.settings;
  return {
      .guid = descriptor.guid,
      .name = descriptor.name,
      .label = descriptor.label,
      .transform = descriptor.transform,
      .bounds = descriptor.localBounds ? levelBounds(*descriptor.localBounds, descriptor.transform) : descriptor.bounds,
      .className = settings.blueprintClass.empty() ? settings.nativeClass : settings.blueprintClass,
      .nativeClass = settings.nativeClass,
      .level = file.mapPackage};
}

}  // namespace worldcook
