#include "formats/unreal/costs/asset_header.h"

#include "formats/level/lfs_pointer.h"
#include "formats/unreal/costs/asset_list.h"
#include "formats/unreal/costs/mesh_size.h"
#include "formats/unreal/costs/texture_size.h"

namespace worldcook::unreal {
namespace {

// For classes whose cooked size follows that of their exports.
struct LinearSize {
  std::string_view className;
  double fixed, share;
};
constexpr LinearSize kLinearSizes[] = {{"Material", 12000, 0.1},
                                       {"MaterialInstanceConstant", 800, 0.33},
                                       {"Blueprint", 1700, 0.16},
                                       {"NiagaraSystem", 13000, 0.02},
                                       {"PoseAsset", 4000, 0.02},
                                       {"PhysicsAsset", 1200, 0.15},
                                       {"MapBuildDataRegistry", 20000, 1.7},
                                       {"AnimSequence", 2000, 0.06},
                                       {"ObjectRedirector", 0, 0}};

// A package may also list its generated class, and redirectors from its former names.
int rankAsMainAsset(std::string_view className) {
  return className == "World"                                         ? 3
         : className == "ObjectRedirector" || className == "MetaData" ? 0
         : className.ends_with("GeneratedClass")                      ? 1
                                                                      : 2;
}

AssetTags findMainAsset(const Package& package, std::string& className) {
  std::optional<RegistryObject> main;
  const auto rankOf = [](const RegistryObject& object) { return rankAsMainAsset(shortName(object.className.bytes())); };
  for (RegistryReader registry(package.bytes(), package.summary()); const auto object = registry.next();) {
    if (!main || rankOf(*object) > rankOf(*main)) main = object;
  }
  if (main) {
    className = shortName(main->className.str());
    return AssetTags(*main);
  }
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) != 0) continue;
    const std::string name = package.className(ref).str();
    if (className.empty() || rankAsMainAsset(name) > rankAsMainAsset(className)) className = name;
  }
  return {};
}

Weight estimateByExports(const Package& package, std::string_view className) {
  // Such an instance has shaders of its own.
  if (className == "MaterialInstanceConstant" && package.hasName("bHasStaticPermutationResource"))
    className = "Material";
  if (className.ends_with("Blueprint")) className = "Blueprint";
  const auto* known = std::ranges::find(kLinearSizes, className, &LinearSize::className);
  const LinearSize rule = known != std::end(kLinearSizes) ? *known : LinearSize{"", 1000, 0.4};
  const PackageSummary& summary = package.summary();
  const auto exportBytes =
      static_cast<double>(summary.exportsEnd - std::min<std::uint64_t>(summary.headerSize, summary.exportsEnd));
  return estimated(rule.fixed + rule.share * exportBytes);
}

void estimateAsset(const Package& package, const AssetTags& tags, AssetHeader& asset) {
  const std::string_view name = asset.className;
  Weight& weight = asset.size.always;
  if (name == "Texture2D" || name == "TextureCube" || name == "Texture2DArray" || name == "VolumeTexture" ||
      name == "VirtualTexture2D") {
    const TextureSize texture =
        estimateTexture(tags, Properties::of(package, package.findExport(name, 0)), name == "TextureCube");
    weight = texture.weight, asset.width = texture.width, asset.height = texture.height;
  } else if (name == "StaticMesh" || name == "SkeletalMesh") {
    asset.size = name == "StaticMesh" ? estimateStaticMesh(tags) : SizeEstimate{estimateSkeletalMesh(tags)};
    // A Nanite mesh's `Triangles` are those of its fallback.
    asset.triangles = static_cast<std::uint64_t>(std::max(tags.number("Triangles"), tags.number("NaniteTriangles")));
  } else if (name == "SoundWave") {
    const double audio = 12000 * tags.number("Duration") * tags.number("NumChannels");
    weight = estimated(1000 + audio, audio);
  } else if (name == "AnimSequence" && !tags.text("Compressed Size (KB)").empty()) {
    weight = estimated(1800 + 1024 * tags.number("Compressed Size (KB)"));
  } else if (name.starts_with("MaterialFunction")) {
    weight = {750};  // Its material takes over all that it has.
  } else if (tags.text("BlueprintType") != "BPTYPE_MacroLibrary") {
    weight = estimateByExports(package, name);
  }
}

}  // namespace

AssetHeader readAssetHeader(std::string_view bytes, const Fetch& fetch) {
  if (isLfsPointer(bytes)) return {.isLfsPointer = true};
  const Package package(bytes, fetch);
  AssetHeader asset{.hash = hash64(package.header(), bytes.size())};
  const AssetTags tags = findMainAsset(package, asset.className);
  if (asset.className == "ObjectRedirector") asset.redirectsTo = readRedirection(bytes, package.summary());
  if (asset.className == "World") {
    for (Ref ref = 1; ref <= package.exportCount(); ++ref)
      asset.isPartitionedMap |= package.className(ref) == "WorldPartition";
    return asset;
  }
  estimateAsset(package, tags, asset);
  thread_local AssetList needs;
  needs.clear();
  // Old cues name their waves only softly.
  needs.addAll(package, asset.className == "SoundCue" ? ReferenceType::Hard : ReferenceType::Soft);
  needs.moveTo(asset.needs, "");
  return asset;
}

}  // namespace worldcook::unreal
