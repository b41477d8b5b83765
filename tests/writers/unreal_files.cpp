// Every kind of file but maps.
#include "tests/writers/unreal_files.h"

#include "formats/core/hash.h"
#include "tests/writers/unreal_exports.h"

namespace worldcook::testing {
namespace {

constexpr std::uint32_t kExternalActorFlags = 0x4040, kEmptiedFlag = 0x400;

std::string filePath(std::string_view package, std::string_view topFolder = {}) {
  const std::size_t rootEnd = package.find('/', 1);
  const std::string root(package.substr(0, rootEnd));
  return (root == "/Game" ? "" : "Plugins" + root + '/') + "Content" + std::string(topFolder) +
         std::string(package.substr(rootEnd));
}

// As many folders as the editor spreads its files over, and a name as long.
std::string spreadName(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const Guid guid = guidOf(name);
  const auto& words = guid.words;
  return std::string{'/', kDigits[words[0] % 15], '/', kDigits[words[1] % 36], kDigits[words[2] % 36], '/'} +
         toString(guid).substr(0, 22);
}

PackageWriter externalPackage(std::string_view mapPackage, std::string_view name, const UnrealVersion& version) {
  const std::size_t rootEnd = mapPackage.find('/', 1);
  PackageWriter package(std::string(mapPackage.substr(0, rootEnd)) + "/__ExternalActors__" +
                            std::string(mapPackage.substr(rootEnd)) + spreadName(name),
                        version);
  package.flags = kExternalActorFlags;
  return package;
}

// Words that all actors share, among words that are this actor's alone.
std::string filling(const UnrealActor& actor, std::size_t size) {
  const std::uint64_t seed = hash64(actor.name);
  UnrealBytes out;
  out.data.reserve(size + sizeof(Hash128));
  for (std::uint64_t i = 0; out.data.size() < size; ++i) {
    const std::uint64_t shared = hash64(bytesOf(i % 256));
    const bool own = static_cast<double>(shared % 1000) < actor.randomShare * 1000;
    out.put(own ? hash64(bytesOf(i), seed) : shared);
  }
  out.data.resize(size);
  return std::move(out.data);
}

// A package whose one export is an asset named after it.
template <class Write>
std::string writeAsset(std::string_view name, std::string_view classPath, const UnrealVersion& version,
                       const PackageWriter::Tags& tags, Write writeProperties) {
  PackageWriter package(std::string(name), version);
  PropertyWriter properties(package);
  writeProperties(package, properties);
  package.setData(package.addExport(classPath, 0, shortName(name), true), properties.bytes());
  package.addRegistryObject(shortName(name), classPath, tags);
  return package.finish();
}

}  // namespace

std::string mapFilePath(std::string_view package) {
  return filePath(package) + ".umap";
}

std::string assetFilePath(std::string_view package) {
  return filePath(package) + ".uasset";
}

std::string actorFilePath(std::string_view mapPackage, std::string_view actorName) {
  return filePath(mapPackage, "/__ExternalActors__") + spreadName(actorName) + ".uasset";
}

std::string objectFilePath(std::string_view mapPackage, std::string_view objectName) {
  return filePath(mapPackage, "/__ExternalObjects__") + spreadName(objectName) + ".uasset";
}

std::string writeExternalActor(std::string_view mapPackage, const UnrealActor& actor, const UnrealVersion& version) {
  PackageWriter package = externalPackage(mapPackage, actor.name, version);
  const std::string level = levelPathOf(mapPackage);
  const ActorExports exports = addActorExports(package, actor, package.importObject(level), true);
  writeActorData(package, actor, exports, [&](const Guid& guid) {
    const std::string other = level + ".Actor" + toString(guid);
    return ActorExports{package.importObject(other), package.importObject(other + ".Root")};
  });
  package.addRegistryObject(level + '.' + actor.name, classOf(actor),
                            {{"ActorLabel", actor.label},
                             {"ActorMetaData", toBase64(writeDescriptor(actor, version))},
                             {"ActorMetaDataClass", std::string(nativeClassOf(actor))}});
  if (actor.fileBytes > 0) {
    const int filler = package.addExport("/Script/Engine.AssetUserData", exports.actor, "Filling");
    const std::size_t size = package.finish().size();
    package.setData(filler, "", filling(actor, std::max(actor.fileBytes, size) - size));
  }
  return package.finish();
}

std::string writeLeftover(const UnrealVersion& version) {
  PackageWriter package = externalPackage("/Game/Map", "Deleted", version);
  package.flags |= kEmptiedFlag;
  package.addExport("/Script/CoreUObject.MetaData", 0, "PackageMetaData");
  return package.finish();
}

std::string writeExternalLayer(std::string_view mapPackage, const LayerDefinition& layer,
                               const UnrealVersion& version) {
  PackageWriter package = externalPackage(mapPackage, layer.instanceName, version);
  const std::string owner = levelPathOf(mapPackage) + ".WorldDataLayers";
  const int parent = layer.parent.empty() ? 0 : package.importObject(owner + '.' + layer.parent);
  const int ref = package.addExport(layerClass(layer), package.importObject(owner), layer.instanceName, true);
  package.setData(ref, layerProperties(package, layer, parent).bytes());
  package.addRegistryObject(owner + '.' + layer.instanceName, layerClass(layer), {});
  return package.finish();
}

std::string writeBlueprint(const UnrealBlueprint& blueprint, const UnrealVersion& version) {
  constexpr std::string_view kGeneratedClass = "/Script/Engine.BlueprintGeneratedClass";
  PackageWriter package(blueprint.package, version);
  const std::string name(shortName(blueprint.package));
  package.addExport("/Script/Engine.Blueprint", 0, name, true);
  const int parent = package.importObject(blueprint.parentClass);
  const int generated = package.addExport(package.importObject(kGeneratedClass), 0, name + "_C", true, parent);
  PropertyWriter defaults(package);
  writeSettings(package, blueprint.defaults, defaults);
  package.setData(package.addExport(generated, 0, "Default__" + name + "_C"), defaults.bytes());
  for (const UnrealTemplate& component : blueprint.components) {
    PropertyWriter properties(package);
    writeTransform(component.transform, properties);
    package.setData(package.addExport("/Script/Engine.SceneComponent", generated, component.name + "_GEN_VARIABLE"),
                    properties.bytes());
  }

  PackageWriter::Tags tags{{"ParentClass", "/Script/CoreUObject.Class'" + blueprint.parentClass + "'"}};
  UnrealActor described{.settings = blueprint.defaults};
  if (described.settings.nativeClass.empty())
    described.settings.nativeClass =
        blueprint.parentClass.starts_with("/Script/") ? blueprint.parentClass : "/Script/Engine.Actor";
  if (version.fortnite >= 88) tags.emplace_back("ActorMetaData", toBase64(writeDescriptor(described, version, true)));
  package.addRegistryObject(name, "/Script/Engine.Blueprint", tags);
  package.addRegistryObject(name + "_C", kGeneratedClass, tags);
  return package.finish();
}

std::string writeLayerAsset(std::string_view package, const unreal::LayerAssetFacts& layer,
                            const UnrealVersion& version) {
  const char* classPath = layer.external ? "/Script/Engine.ExternalDataLayerAsset" : "/Script/Engine.DataLayerAsset";
  return writeAsset(package, classPath, version, {}, [&](PackageWriter&, PropertyWriter& properties) {
    if (layer.runtime) properties.enumerator("DataLayerType", "EDataLayerType", "Runtime");
    if (layer.filterable) properties.boolean("bSupportsActorFilters", true);
    if (layer.loadFilter != LoadFilter::None)
      properties.enumerator("LoadFilter", "EDataLayerLoadFilter",
                            layer.loadFilter == LoadFilter::ClientOnly ? "ClientOnly" : "ServerOnly");
  });
}

std::string writeMesh(std::string_view package, const Box& bounds, const UnrealVersion& version) {
  return writeAsset(
      package, "/Script/Engine.StaticMesh", version, {}, [&](PackageWriter& writer, PropertyWriter& properties) {
        properties.structure(
            "ExtendedBounds", "BoxSphereBounds",
            PropertyWriter(writer).vector("Origin", bounds.centre()).vector("BoxExtent", bounds.size() * 0.5));
      });
}

std::string writeRedirector(std::string_view package, std::string_view toPackage, const UnrealVersion& version) {
  const std::string target = std::string(toPackage) + '.' + std::string(shortName(toPackage));
  const std::string type = version.minor == 0 ? "Object" : "/Script/CoreUObject.Object";
  return writeAsset(package, "/Script/CoreUObject.ObjectRedirector", version,
                    {{"DestinationObject", type + "'" + target + "'"}}, [](PackageWriter&, PropertyWriter&) {});
}

}  // namespace worldcook::testing
