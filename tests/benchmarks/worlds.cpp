#include "tests/benchmarks/worlds.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <functional>
#include <random>
#include <thread>

#include "tests/writers/unreal_assets.h"
#include "tests/writers/unreal_files.h"

namespace worldcook::bench {
namespace {

namespace fs = std::filesystem;
using namespace testing;

void writeFile(const fs::path& file, std::string_view bytes) {
  fs::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << bytes)) throw std::runtime_error("cannot write " + file.string());
}

void onAllCores(std::size_t count, const std::function<void(std::size_t)>& write) {
  const std::size_t threadCount = std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::jthread> threads;
  for (std::size_t first = 0; first < threadCount; ++first) {
    threads.emplace_back([&, first] {
      for (std::size_t i = first; i < count; i += threadCount) write(i);
    });
  }
}

// As dense as Epic's City Sample: 100,000 actors on 4 by 4 kilometres.
Vec3 placeOf(std::size_t actor, std::size_t actors) {
  std::minstd_rand random(static_cast<std::uint32_t>(hash64(bytesOf(actor))));
  const double side = 400'000 * std::sqrt(static_cast<double>(actors) / 100'000);
  const auto coordinate = [&] {
    return std::round((static_cast<double>(random()) / std::minstd_rand::max() - 0.5) * side);
  };
  return {coordinate(), coordinate(), static_cast<double>(random() % 2000)};
}

constexpr int kProps = 500;

void writeAssetFile(const fs::path& folder, UnrealAsset asset) {
  // A texture's data is its properties, and its pixels are bulk data, which nothing here has.
  asset.dataBytes = asset.className == "Texture2D" ? 500 : 12'000;
  writeFile(folder / assetFilePath(asset.package), writeUnrealAsset(asset));
}

std::string writeUnrealWorld(const fs::path& folder, std::size_t actors, const UnrealVersion& version,
                             const std::function<void(std::size_t, UnrealActor&)>& describe) {
  const std::string package = "/Game/Maps/City";
  writeFile(folder / "City.uproject", fmt::format(R"({{"EngineAssociation": "5.{}"}})", version.minor));
  writeFile(folder / mapFilePath(package),
            writeMap({package, version, version.minor < 4 ? spatialHash() : hashSet(), true}));
  for (int i = 0; i < kProps; ++i) writeAssetFile(folder, meshAsset(fmt::format("/Game/Props/SM_{}", i), 100 + i));
  onAllCores(actors, [&](std::size_t i) {
    UnrealActor actor{.name = fmt::format("StaticMeshActor_UAID_{:018X}_{}", hash64(bytesOf(i)), i),
                      .location = placeOf(i, actors),
                      .extent = {200, 200, 300},
                      .rotation = {0, static_cast<double>(i % 360), 0},
                      .label = fmt::format("SM_Prop{}", i),
                      .mesh = fmt::format("/Game/Props/SM_{0}.SM_{0}", i % kProps),
                      .fileBytes = 4400,
                      .randomShare = 0.04};
    describe(i, actor);
    writeFile(folder / actorFilePath(package, actor.name), writeExternalActor(package, actor, version));
  });
  return mapFilePath(package);
}

std::string jsonActor(std::size_t i, std::size_t actors, const std::string& more = "") {
  const Vec3 at = placeOf(i, actors);
  return fmt::format(
      R"({{"name": "Prop_{}", "class": "Prop", "location": [{}, {}, {}], "rotation": [0, {}, 0], "extent": [200, 200, 300],)"
      R"( "assets": ["meshes/{}.glb"], "properties": {{"health": {}, "material": "oak", "seed": {}}}{}}})",
      i, at.x, at.y, at.z, i % 360, i % kProps, i % 100, i * 7919, more);
}

std::string writeJsonLevel(const fs::path& file, std::size_t actors,
                           const std::function<std::string(std::size_t)>& actor, const std::string& more = "") {
  for (int i = 0; i < kProps; ++i)
    writeFile(file.parent_path() / fmt::format("meshes/{}.glb", i), std::string(1000 + i, 'm'));
  std::ofstream out(file, std::ios::binary);
  out << R"({"worldcook": 1, )" << more << R"("actors": [)";
  for (std::size_t i = 0; i < actors; ++i) out << (i == 0 ? "\n" : ",\n") << actor(i);
  out << "]}\n";
  return file.filename().string();
}

std::string writeSmall(const fs::path& folder, std::size_t actors) {
  return writeUnrealWorld(folder, actors, kUe51, [](std::size_t, UnrealActor&) {});
}

std::string writeSmallNew(const fs::path& folder, std::size_t actors) {
  return writeUnrealWorld(folder, actors, kUe56, [](std::size_t, UnrealActor&) {});
}

std::string writeTiny(const fs::path& folder, std::size_t) {
  return writeSmallNew(folder, 20);
}

std::string writeTerrain(const fs::path& folder, std::size_t) {
  return writeUnrealWorld(folder, 1024, kUe54, [](std::size_t i, UnrealActor& actor) {
    const std::size_t row = i / 32;
    actor.location = Vec3{static_cast<double>(i % 32), static_cast<double>(row), 0} * 25200;
    actor.extent = {12600, 12600, 2000};
    actor.settings.nativeClass = "/Script/Landscape.LandscapeStreamingProxy";
    actor.fileBytes = 400'000;
    actor.randomShare = 0.7;
  });
}

std::string assetPackage(std::size_t i) {
  return fmt::format("/Game/Art/Set{}/A_{}", i / 200, i);
}

// A fifth are meshes, each with a material of its own and one that it shares; a material has three textures of its own.
void writeArt(const fs::path& folder, std::size_t assets) {
  const std::size_t meshes = assets / 5;
  onAllCores(meshes, [&](std::size_t mesh) {
    const std::size_t i = 5 * mesh, shared = 5 * (hash64(bytesOf(mesh)) % (meshes / 20 + 1));
    writeAssetFile(folder, meshAsset(assetPackage(i), static_cast<int>(mesh % 5000),
                                     {assetPackage(i + 1), assetPackage(shared + 1)}));
    writeAssetFile(folder, {.package = assetPackage(i + 1),
                            .className = "Material",
                            .hard = {assetPackage(i + 2), assetPackage(i + 3), assetPackage(i + 4)}});
    for (std::size_t k = 2; k < 5; ++k) writeAssetFile(folder, textureAsset(assetPackage(i + k), 64 << (i + k) % 6));
  });
}

std::string writeAssetGraph(const fs::path& folder, std::size_t assets) {
  writeArt(folder, assets);
  return writeUnrealWorld(folder, assets / 50, kUe56, [&](std::size_t actor, UnrealActor& made) {
    made.location = placeOf(actor, assets);
    for (std::size_t k = 0; k < 10; ++k) made.assets.push_back(assetPackage(5 * (actor * 10 + k)) + ".Mesh");
  });
}

// Every mesh is placed, and a few are placed everywhere.
std::string writeCity(const fs::path& folder, std::size_t actors) {
  writeArt(folder, actors);
  return writeUnrealWorld(folder, actors, kUe56, [meshes = actors / 5](std::size_t i, UnrealActor& made) {
    const std::uint64_t random = hash64(bytesOf(i), 1);
    made.mesh =
        assetPackage(5 * (i < meshes ? i : random % std::max<std::size_t>(meshes >> random % 997 % 10, 1))) + ".Mesh";
  });
}

std::string writeAssetChain(const fs::path& folder, std::size_t assets) {
  onAllCores(assets, [&](std::size_t i) {
    writeAssetFile(folder, {.package = assetPackage(i), .hard = {assetPackage(std::min(i + 1, assets - 1))}});
  });
  return writeUnrealWorld(folder, 20, kUe56,
                          [](std::size_t, UnrealActor& made) { made.assets = {assetPackage(0) + ".First"}; });
}

std::string writeJsonFiles(const fs::path& folder, std::size_t actors) {
  onAllCores(actors, [&](std::size_t i) {
    writeFile(folder / fmt::format("__ExternalActors__/city/{}/Prop_{}.actor.json", i % 256, i), jsonActor(i, actors));
  });
  return writeJsonLevel(folder / "city.level.json", 0, {}, R"("external_actors": true, )");
}

std::string writeJsonFile(const fs::path& folder, std::size_t actors) {
  return writeJsonLevel(folder / "city.level.json", actors, [&](std::size_t i) { return jsonActor(i, actors); });
}

std::string writeInstances(const fs::path& folder, std::size_t actors) {
  writeJsonLevel(folder / "house.level.json", 10, [](std::size_t i) { return jsonActor(i, 10); });
  return writeJsonLevel(folder / "city.level.json", actors / 10, [&](std::size_t i) {
    const Vec3 at = placeOf(i, actors);
    return fmt::format(
        R"({{"name": "House_{}", "level": "house.level.json", "location": [{}, {}, 0], "rotation": [0, {}, 0]}})", i,
        at.x, at.y, i % 360);
  });
}

// Half of the actors are one chain that ends at an always-loaded actor, and the rest all refer to one other.
std::string writeReferences(const fs::path& folder, std::size_t actors) {
  return writeJsonLevel(folder / "city.level.json", actors, [&](std::size_t i) {
    if (i < 2) return jsonActor(i, actors, i == 0 ? R"(, "spatially_loaded": false)" : "");
    return jsonActor(i, actors, fmt::format(R"(, "references": ["Prop_{}"])", i % 2 == 0 ? i - 2 : 1));
  });
}

std::string writeLayers(const fs::path& folder, std::size_t actors) {
  constexpr std::size_t kLayers = 50;
  std::vector<std::string> layers(kLayers);
  for (std::size_t i = 0; i < kLayers; ++i) layers[i] = fmt::format(R"({{"name": "Quest_{}"}})", i);
  const auto actor = [&](std::size_t i) {
    return jsonActor(i, actors, fmt::format(R"(, "data_layers": ["Quest_{}"])", i % kLayers));
  };
  return writeJsonLevel(folder / "city.level.json", actors, actor,
                        fmt::format(R"("data_layers": [{}], )", fmt::join(layers, ", ")));
}

}  // namespace

std::span<const Shape> shapes() {
  static const std::vector<Shape> kShapes = {
      {"small", "Unreal 5.1 external actors of 4.4 KB", true, writeSmall},
      {"small-5.6", "the same, saved by 5.6, on a hash set", true, writeSmallNew},
      {"terrain", "1,024 landscape actors of 400 KB", false, writeTerrain},
      {"tiny", "20 external actors", false, writeTiny},
      {"assets", "as many meshes, materials and textures, and a fiftieth as many actors", true, writeAssetGraph},
      {"city", "external actors, and as many assets, which they share", true, writeCity},
      {"asset-chain", "as many assets, each of which loads the next", true, writeAssetChain},
      {"json-files", "JSON actors, one file each", true, writeJsonFiles},
      {"json-file", "JSON actors in one file", true, writeJsonFile},
      {"instances", "a JSON level of 10 actors, placed many times", true, writeInstances},
      {"references", "JSON actors in one long chain and one huge cluster", true, writeReferences},
      {"layers", "JSON actors on 50 data layers", true, writeLayers},
  };
  return kShapes;
}

std::pair<fs::path, fs::path> makeWorld(const Shape& shape, std::size_t actors, const fs::path& folder) {
  const fs::path world = folder / (shape.scales ? fmt::format("{}-{}", shape.name, actors) : shape.name);
  const fs::path marker = world / "map.txt";
  if (!fs::exists(marker)) writeFile(marker, shape.write(world, actors));
  std::string map;
  std::ifstream(marker) >> map;
  return {world, world / map};
}

}  // namespace worldcook::bench
