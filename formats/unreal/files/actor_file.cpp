#include "formats/unreal/files/actor_file.h"

#include <absl/container/flat_hash_map.h>

#include "formats/unreal/costs/actor_size.h"
#include "formats/unreal/costs/asset_list.h"
#include "formats/unreal/descriptor/actors_tag.h"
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
  descriptor.transform = withParts(withParts({}, nativeRootOf(package, root, settings.nativeClass)), place.relative);
  descriptor.relativeToParent = descriptor.parent && place.attachParent != 0 && place.absoluteLocation != true;
  if (settings.blueprintClass.empty()) return;
  package.name(root).appendTo(settings.rootComponent);
  settings.inheritsLocation = !place.relative.location;
  settings.inheritsRotation = !place.relative.rotation;
  settings.inheritsScale = !place.relative.scale;
}

void readAssets(const Package& package, ActorFile& out) {
  thread_local AssetList assets;
  assets.clear();
  assets.addAll(package);
  assets.moveTo(out.actor.assets, out.mapPackage);
}

void readClass(const Package& package, Ref actor, bool descriptorHasBlueprint, ActorSettings& settings) {
  // Before 5.1 a descriptor has only the native class's short name.
  if (descriptorHasBlueprint && settings.nativeClass.starts_with('/')) return;
  std::string path = package.path(package.object(actor).classRef);
  if (!path.starts_with("/Script/")) {
    if (!descriptorHasBlueprint) settings.blueprintClass = std::move(path);
  } else if (sameName(shortName(path), settings.nativeClass)) {
    settings.nativeClass = std::move(path);
  }
}

void addLayerFacts(const DescriptorFacts& facts, WorldParts& parts) {
  parts.layersAreExternal |= facts.layersAreExternal;
  if (facts.layerFiltering.empty()) return;
  absl::flat_hash_map<std::string, const LayerFiltering*> byName;
  for (const LayerFiltering& filtering : facts.layerFiltering) byName.emplace(filtering.instanceName, &filtering);
  for (LayerDefinition& layer : parts.layers) {
    const auto found = byName.find(layer.instanceName);
    if (found == byName.end()) continue;
    layer.includedByDefault &= found->second->includedByDefault;
    layer.filterable |= found->second->privateAndFilterable;
  }
}

void readDescribedActor(const Package& package, const RegistryObject& object, Text encoded, ActorFile& out) {
  SourceActor& actor = out.actor;
  const DescriptorFacts facts = decodeBase64Descriptor(encoded.bytes(), actor.descriptor);
  if (facts.isClass) throw InputError("this is a Blueprint, not an actor; move it out of __ExternalActors__");
  object.path.assignTo(out.mapPackage);
  actor.descriptor.name = actorNameOf(out.mapPackage);
  out.mapPackage.resize(packageOf(out.mapPackage).size());
  actor.savedBy = savedBy(package.versions());
  actor.parentName.clear();
  actor.referenceNames.clear();

  const Ref ref = findExternalActor(package);
  if (ref == 0) throwDamaged("it has an actor descriptor but no actor");
  readClass(package, ref, facts.hasBlueprintClass, actor.descriptor.settings);
  actor.worldParts = readWorldParts(package, ref, facts.role);
  if (actor.worldParts) addLayerFacts(facts, *actor.worldParts);
  if (!facts.hasTransform) readRootTransform(package, ref, actor.descriptor);
  readAssets(package, out);
  out.size = estimateExternalActor(package);
}

// What the editor leaves of a deleted actor still says that it is part of a map.
bool belongsToAMap(const PackageSummary& summary) {
  constexpr std::uint32_t kHoldsMapData = 0x4000, kEmptied = 0x400;
  return (summary.flags & (kHoldsMapData | kEmptied)) != 0 ||
         summary.packageName.bytes().find("/__ExternalActors__/") != std::string_view::npos;
}

}  // namespace

bool readActorFile(std::string_view bytes, ActorFile& out, const Fetch& fetch) {
  const Package package(bytes, fetch);
  const PackageSummary& summary = package.summary();
  std::string otherAsset;
  for (RegistryReader registry(bytes, summary); const auto object = registry.next();) {
    if (const std::optional<Text> encoded = object->value("ActorMetaData")) {
      readDescribedActor(package, *object, *encoded, out);
      return true;
    }
    if (!object->isOfClass("ObjectRedirector")) otherAsset = shortName(object->className.str());
  }
  if (const Ref actor = findExternalActor(package); actor != 0 && package.className(actor) != "ObjectRedirector") {
    throw InputError("the actor was saved without a descriptor; resave it in the editor");
  }
  if (otherAsset.empty() || belongsToAMap(summary)) return false;
  throw InputError("this is an asset of class " + inQuotes(otherAsset) +
                   ", not an actor; restore the actor's file, or move this one out of __ExternalActors__");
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
