#include "formats/unreal/asset_file.h"

#include "formats/unreal/actor_properties.h"
#include "formats/unreal/blueprint.h"
#include "formats/unreal/payload.h"

namespace worldcook::unreal {
namespace {

ActorSettings readClassDefaults(const Package& package, Ref defaultObject) {
  ActorDescriptor descriptor;
  for (RegistryReader registry(package.bytes(), package.summary()); const auto object = registry.next();) {
    const std::optional<Text> payload = object->tag("ActorMetaData");
    if (payload && decodeBase64Payload(payload->bytes(), descriptor).isClass) return descriptor.settings;
  }
  ActorSettings settings;
  readActorSettings(Properties::of(package, defaultObject), settings);
  return settings;
}

BlueprintFacts readBlueprint(const Package& package, const BlueprintExports& exports) {
  BlueprintFacts facts{exports.parentClass, readClassDefaults(package, exports.defaultObject)};
  for (const auto& [name, ref] : exports.components) {
    ComponentPlace place;
    readComponentPlace(Properties::of(package, ref), place);
    if (place.relative != PartialTransform{}) facts.components.push_back({name, place.relative});
  }
  return facts;
}

std::optional<LayerAssetFacts> readLayerAsset(const Package& package) {
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) != 0) continue;
    // A project's subclass of the asset is known by its name or, if it is a runtime layer, by its property.
    const Name className = package.className(ref);
    if (className.stem.bytes().find("DataLayer") == std::string::npos) continue;
    const Properties properties = Properties::of(package, ref);
    if (!className.stem.bytes().ends_with("DataLayerAsset") && !properties["DataLayerType"]) continue;
    LayerAssetFacts layer;
    layer.external = className == "ExternalDataLayerAsset";
    layer.runtime = layer.external || properties["DataLayerType"].asText() == "Runtime";
    const std::optional<std::string> filter = properties["LoadFilter"].asText();
    if (filter == "ClientOnly") layer.loadFilter = LoadFilter::ClientOnly;
    if (filter == "ServerOnly") layer.loadFilter = LoadFilter::ServerOnly;
    return layer;
  }
  return std::nullopt;
}

}  // namespace

AssetFacts readAssetFile(std::string_view bytes) {
  const Package package(bytes);
  AssetFacts facts{readRedirection(bytes, package.summary())};
  if (!facts.redirectsTo.empty()) return facts;
  if (const auto exports = findBlueprintExports(package)) facts.blueprint = readBlueprint(package, *exports);
  facts.layer = readLayerAsset(package);
  return facts;
}

}  // namespace worldcook::unreal
