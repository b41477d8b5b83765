#include "formats/unreal/files/actor_file.h"

#include "formats/unreal/descriptor/actors_tag.h"
#include "formats/unreal/files/asset_list.h"
#include "formats/unreal/files/component.h"
#include "formats/unreal/files/level_exports.h"
#include "formats/unreal/files/world_parts.h"

namespace worldcook::unreal {
namespace {

void readRootTransform(const Package& package, Ref actor, ActorDescriptor& descriptor) {
  const Ref root = Properties::of(package, actor)["RootComponent"].asRef().value_or(0);
  if (root <= 0) return;
  const ComponentPlace place = readComponentPlace(Properties::of(package, root));
  ActorSettings& settings = descriptor.settings;
  descriptor.transform = withParts(withParts({}, nativeRootOf(settings.nativeClass)), place.relative);
  descriptor.relativeToParent = descriptor.parent && place.attachParent != 0 && place.absoluteLocation != true;
  if (settings.blueprintClass.empty()) return;
  package.object(root).name.appendTo(settings.rootComponent);
  settings.inheritsLocation = !place.relative.location;
  settings.inheritsRotation = !place.relative.rotation;
  settings.inheritsScale = !place.relative.scale;
}

void readAssets(const Package& package, ActorFile& out) {
  thread_local AssetList assets;
  assets.clear();
  for (Ref ref = -1; ref >= -package.importCount(); --ref) {
    if (package.outer(ref) == 0) assets.add(package.object(ref).name);
  }
  const Table soft = package.summary().softPackages;
  ByteReader in(package.bytes());
  if (soft.count > 0) in.seek(soft.offset);
  for (std::uint32_t i = 0; i < soft.count; ++i) assets.add(package.readSoftPackage(in));
  assets.moveTo(out.actor.assets, out.mapPackage);
}

void readFromTables(const Package& package, const DescriptorFacts& facts, ActorDetail detail, ActorFile& out) {
  ActorDescriptor& descriptor = out.actor.descriptor;
  const Ref actor = findExternalActor(package);
  if (actor == 0) throwDamaged("it has an actor descriptor but no actor");
  if (!facts.hasBlueprintClass) {
    std::string classPath = package.path(package.object(actor).classRef);
    if (!classPath.starts_with("/Script/")) descriptor.settings.blueprintClass = std::move(classPath);
  }
  if (facts.role != ClassRole::Hlod || detail == ActorDetail::Whole)
    out.actor.worldParts = readWorldParts(package, actor, facts.role);
  if (facts.layersAreExternal) out.actor.worldParts->layersAreExternal = true;
  if (detail == ActorDetail::Placement) return;
  if (!facts.hasTransform) readRootTransform(package, actor, descriptor);
  readAssets(package, out);
}

// Their exports decide the cells of other actors.
bool placesOthers(ClassRole role) {
  return role == ClassRole::DataLayers || role == ClassRole::GridInfo;
}

void readDescribedActor(std::string_view bytes, const PackageSummary& summary, const RegistryObject& object,
                        Text encoded, ActorDetail detail, ActorFile& out) {
  SourceActor& actor = out.actor;
  const DescriptorFacts facts = decodeBase64Descriptor(encoded.bytes(), actor.descriptor);
  if (facts.isClass) throw InputError("this is a Blueprint, not an actor; move it out of __ExternalActors__");
  object.path.assignTo(out.mapPackage);
  actor.descriptor.name = actorNameOf(out.mapPackage);
  out.mapPackage.resize(packageOf(out.mapPackage).size());
  actor.savedBy = savedBy(summary.versions);
  out.lacksTransform = detail == ActorDetail::Placement && !facts.hasTransform;
  actor.assets.clear();
  actor.worldParts.reset();
  actor.parentName.clear();
  actor.referenceNames.clear();

  const bool needsClass =
      !facts.hasBlueprintClass && !object.isOfClass(shortName(actor.descriptor.settings.nativeClass));
  if (detail == ActorDetail::Whole || needsClass || placesOthers(facts.role))
    readFromTables(Package(bytes, summary), facts, detail, out);
}

}  // namespace

bool readActorFile(std::string_view bytes, ActorDetail detail, ActorFile& out) {
  const PackageSummary summary = readSummary(bytes);
  for (RegistryReader registry(bytes, summary); const auto object = registry.next();) {
    if (const std::optional<Text> encoded = object->value("ActorMetaData")) {
      readDescribedActor(bytes, summary, *object, *encoded, detail, out);
      return true;
    }
  }
  const Package package(bytes, summary);
  const Ref actor = findExternalActor(package);
  if (actor == 0 || package.className(actor) == "ObjectRedirector") return false;
  throw InputError("the actor was saved without a descriptor; resave it in the editor");
}

std::size_t bytesNeededForPlacement(std::string_view bytes, std::size_t have) {
  const PackageSummary summary = readSummary(bytes);
  if (summary.headerSize > have) return std::min<std::size_t>(summary.headerSize, bytes.size());
  for (RegistryReader registry(bytes, summary); const auto object = registry.next();) {
    const std::optional<Text> nativeClass = object->value("ActorMetaDataClass");
    if (nativeClass && placesOthers(classRole(nativeClass->bytes(), true))) return bytes.size();
  }
  return have;
}

std::optional<LayerDefinition> readExternalLayer(std::string_view bytes) {
  const Package package(bytes);
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) < 0 && package.className(ref).stem.bytes().find("DataLayerInstance") != std::string::npos)
      return readLayer(package, ref);
  }
  return std::nullopt;
}

}  // namespace worldcook::unreal
