#include "formats/unreal/costs/actor_size.h"

#include <map>

#include "formats/unreal/costs/mesh_size.h"
#include "formats/unreal/costs/texture_size.h"

namespace worldcook::unreal {
namespace {

Weight scaled(const Weight& weight, double share) {
  return estimated(share * static_cast<double>(weight.bytes), share * static_cast<double>(weight.streamedBytes));
}

class ExportWeigher {
 public:
  /// `bulkBytes` are those that belong to the exports' meshes.
  ExportWeigher(const Package& package, std::uint64_t bulkBytes) : package_(package), bulkBytes_(bulkBytes) {}

  void add(Ref ref) {
    const Object object = package_.object(ref);
    if (object.notForClient) return;
    const std::string_view className = object.classRef == 0 ? "" : package_.name(object.classRef).stem.bytes();
    const auto size = static_cast<double>(object.data.size());
    if (className.ends_with("InstancedStaticMeshComponent") || className == "Model" || className == "Level" ||
        className == "RecastNavMesh") {
      bytes_ += size;
    } else if (className == "BodySetup" && object.outer > 0 &&
               package_.className(object.outer) == "SplineMeshComponent") {
      bytes_ += 3.2 * size;
    } else if (className == "LandscapeComponent") {
      addLandscape(Properties::of(package_, ref));
    } else if (className == "StaticMesh") {
      bytes_ += 3 * static_cast<double>(std::exchange(bulkBytes_, 0));
      const Value extent = Properties::of(package_, ref)["ExtendedBounds"].fields()["BoxExtent"];
      // Such a mesh is a landscape's, and fills less of its box than most.
      size_.distanceField += scaled(estimateDistanceField(extent.asVector().value_or(Vec3{}) * 2), 0.88);
    } else if (className != "InstancedFoliageActor") {  // Its list of instances is for the editor.
      bytes_ += 130 + 0.15 * size;
    }
  }

  SizeEstimate finish() {
    // From 5.6, height maps are compressed.
    const bool compressesHeights = !isHeightMap_.empty() && savedBy(package_.versions()) >= 6;
    for (const auto& [texture, isHeightMap] : isHeightMap_) {
      const Weight weight = estimateLandscapeTexture(Properties::of(package_, texture));
      size_.always += scaled(weight, isHeightMap && compressesHeights ? 0.53 : 1);
    }
    size_.always += estimated(bytes_);
    return size_;
  }

 private:
  void addLandscape(const Properties& component) {
    const double side = component["ComponentSizeQuads"].asNumber().value_or(0) + 1;
    bytes_ += 6000 + 3.1 * side * side;
    const auto addTexture = [&](const Value& texture, bool isHeightMap) {
      if (const Ref ref = texture.asRef().value_or(0); ref > 0) isHeightMap_[ref] = isHeightMap;
    };
    addTexture(component["HeightmapTexture"], true);
    for (const Value& texture : component["WeightmapTextures"].elements()) addTexture(texture, false);
  }

  const Package& package_;
  std::uint64_t bulkBytes_;
  double bytes_ = 0;
  SizeEstimate size_;
  std::map<Ref, bool> isHeightMap_;  // The landscape's textures, which its components share.
};

}  // namespace

SizeEstimate estimateExports(const Package& package, std::span<const Ref> exports) {
  ExportWeigher weigher(package, 0);
  for (const Ref ref : exports) weigher.add(ref);
  return weigher.finish();
}

SizeEstimate estimateExternalActor(const Package& package) {
  ExportWeigher weigher(package, package.bytes().size() - package.summary().exportsEnd);
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) weigher.add(ref);
  return weigher.finish();
}

}  // namespace worldcook::unreal
