#include "tests/writers/unreal_assets.h"

#include <fmt/format.h>

#include "formats/level/descriptor.h"

namespace worldcook::testing {

std::string writeUnrealAsset(const UnrealAsset& asset, const UnrealVersion& version) {
  PackageWriter package(asset.package, version);
  const auto objectOf = [](const std::string& name) { return fmt::format("{}.{}", name, shortName(name)); };
  PropertyWriter properties(package);
  for (const std::string& name : asset.hard) properties.object("Hard", package.importObject(objectOf(name)));
  for (const std::string& name : asset.soft) properties.softObject("Soft", objectOf(name));
  std::set<int>& editorOnly = package.editorOnlyImports.emplace();
  for (const std::string& name : asset.editorOnly)
    editorOnly.insert({package.importObject(objectOf(name)), package.importObject(name)});
  if (asset.properties) asset.properties(properties);
  const std::string classPath = "/Script/Engine." + asset.className;
  package.setData(package.addExport(classPath, 0, shortName(asset.package), true), properties.bytes(),
                  std::string(asset.dataBytes, 'x'));
  package.addRegistryObject(shortName(asset.package), classPath, asset.tags);
  return package.finish();
}

UnrealAsset textureAsset(std::string package, int side) {
  return {std::move(package), "Texture2D", {{"Dimensions", fmt::format("{0}x{0}", side)}, {"Format", "DXT1"}}};
}

UnrealAsset meshAsset(std::string package, int triangles, std::vector<std::string> materials) {
  const std::string count = std::to_string(triangles);
  return {std::move(package),
          "StaticMesh",
          {{"Triangles", count}, {"Vertices", count}, {"UVChannels", "1"}, {"LODs", "1"}, {"PhysicsSize", "0"}},
          std::move(materials)};
}

}  // namespace worldcook::testing
