#include "formats/unreal/files/asset_file.h"

#include <algorithm>

#include "formats/unreal/descriptor/descriptor_codec.h"

namespace worldcook::unreal {
namespace {

ActorSettings readClassDefaults(const Package& package, Ref defaultObject) {
  ActorDescriptor descriptor;
  for (RegistryReader registry(package.bytes(), package.summary()); const auto object = registry.next();) {
    const std::optional<Text> encoded = object->value("ActorMetaData");
    if (encoded && decodeBase64Descriptor(encoded->bytes(), descriptor).isClass) return descriptor.settings;
  }
  ActorSettings settings;
  readActorSettings(Properties::of(package, defaultObject), settings);
  return settings;
}

// A package can also hold leftovers of its class, such as SKEL_Door_C.
Ref findGeneratedClass(const Package& package) {
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) != 0 || !package.className(ref).stem.bytes().ends_with("GeneratedClass")) continue;
    const std::string name = package.name(ref).str();
    if (!name.starts_with("SKEL_") && !name.starts_with("REINST_") && !name.starts_with("TRASHCLASS_")) return ref;
  }
  return 0;
}

Ref findDefaultObject(const Package& package, Ref generatedClass) {
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) == 0 && package.object(ref).classRef == generatedClass) return ref;
  }
  return 0;
}

std::vector<ComponentTemplate> readTemplates(const Package& package, Ref generatedClass, Ref defaultObject) {
  constexpr std::string_view kTemplateSuffix = "_gen_variable";
  std::vector<ComponentTemplate> templates;
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    const Ref outer = package.outer(ref);
    if (outer == 0 || (outer != generatedClass && outer != defaultObject)) continue;
    std::string name = foldCase(package.name(ref).str());
    if (outer == generatedClass && !isAddedByConstructionScript(name)) {
      if (!name.ends_with(kTemplateSuffix)) continue;
      name.resize(name.size() - kTemplateSuffix.size());
    }
    templates.push_back({std::move(name), readComponent(package, ref)});
  }
  std::ranges::stable_sort(templates, {}, &ComponentTemplate::foldedName);
  return templates;
}

std::optional<BlueprintFacts> readBlueprint(const Package& package) {
  const Ref generated = findGeneratedClass(package);
  if (generated == 0) return std::nullopt;
  const Ref defaultObject = findDefaultObject(package, generated);
  return BlueprintFacts{package.path(package.object(generated).super), readClassDefaults(package, defaultObject),
                        readHlodFlags(Properties::of(package, defaultObject)),
                        readTemplates(package, generated, defaultObject)};
}

std::optional<Box> readMeshBounds(const Package& package) try {
  const Properties bounds = Properties::of(package, package.findExport("StaticMesh", 0))["ExtendedBounds"].fields();
  const std::optional<Vec3> extent = bounds["BoxExtent"].asVector();
  if (!extent) return std::nullopt;
  return Box::around(bounds["Origin"].asVector().value_or(Vec3{}), *extent);
} catch (const InputError&) {
  // Bounds that depend on it are then estimated, and marked so.
  return std::nullopt;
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
    layer.filterable = properties["bSupportsActorFilters"].asBool() == true;
    return layer;
  }
  return std::nullopt;
}

}  // namespace

AssetFacts readAssetFile(std::string_view bytes, const Fetch& fetch) {
  const Package package(bytes, fetch);
  return {readBlueprint(package), readLayerAsset(package), readMeshBounds(package)};
}

}  // namespace worldcook::unreal
