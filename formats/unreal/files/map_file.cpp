#include "formats/unreal/files/map_file.h"

#include <absl/strings/escaping.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <numeric>

#include "formats/core/limits.h"
#include "formats/unreal/costs/actor_size.h"
#include "formats/unreal/costs/asset_list.h"
#include "formats/unreal/files/level_exports.h"
#include "formats/unreal/files/partition_settings.h"
#include "formats/unreal/files/world_parts.h"

namespace worldcook::unreal {
namespace {

// `V(X=1.00, Z=-2.50)`: parts that are zero may be left out.
std::optional<Vec3> readVectorTag(const RegistryObject& world, std::string_view key) {
  const std::optional<Text> tag = world.value(key);
  if (!tag) return std::nullopt;
  const std::string text = tag->str();
  Vec3 vector;
  for (const absl::string_view part : absl::StrSplit(text, absl::ByAnyChar("(), "))) {
    if (part.size() < 2 || part[1] != '=') continue;
    double& value = part[0] == 'X' ? vector.x : part[0] == 'Y' ? vector.y : vector.z;
    if (!absl::SimpleAtod(part.substr(2), &value)) throwDamaged("its tag " + std::string(key) + " is not a vector");
  }
  return vector;
}

// Each guid is URL-safe base64 of its words, most significant byte first.
void readGuidsTag(const RegistryObject& world, std::string_view key, std::vector<Guid>& guids) {
  const std::string text = world.value(key).value_or(Text{}).str();
  for (const absl::string_view encoded : absl::StrSplit(text, ',', absl::SkipEmpty())) {
    std::string bytes;
    if (!absl::WebSafeBase64Unescape(encoded, &bytes) || bytes.size() != sizeof(Guid))
      throwDamaged("its tag " + std::string(key) + " is not a list of guids");
    guids.push_back(parseGuid(absl::BytesToHexString(bytes)).value_or(Guid{}));
  }
}

void readWorldTags(const RegistryObject& world, MapFile& map) {
  LevelSettings& settings = map.settings;
  if (world.value("LevelIsUsingExternalActors") == "1") settings.externalActors = true;
  settings.pivotOffset = readVectorTag(world, "LevelInstancePivotOffset").value_or(settings.pivotOffset);
  const auto centre = readVectorTag(world, "LevelBoundsLocation"), extent = readVectorTag(world, "LevelBoundsExtent");
  if (centre && extent) settings.bounds = Box::around(*centre, *extent);
  std::vector<Guid>& guids = settings.referencedActors;
  readGuidsTag(world, "LevelScriptExternalActorsReferences", guids);
  readGuidsTag(world, "WorldExternalActorsReferences", guids);
  std::sort(guids.begin(), guids.end());
  guids.erase(std::unique(guids.begin(), guids.end()), guids.end());
  if (const std::optional<Text> tag = world.value("ActorsMetaData")) map.savedTag = tag->str();
}

Sublevel readSublevel(const Package& package, Ref ref) {
  const Properties properties = Properties::of(package, ref), transform = properties["LevelTransform"].fields();
  Sublevel sublevel{std::string(packageOf(properties["WorldAsset"].asPath().value_or("")))};
  sublevel.transform = {transform["Rotation"].asQuat().value_or(Quat{}),
                        transform["Translation"].asVector().value_or(Vec3{}),
                        transform["Scale3D"].asVector().value_or(Vec3{1, 1, 1})};
  const Name className = package.className(ref);
  sublevel.alwaysLoaded = className == "LevelStreamingAlwaysLoaded" || className == "LevelStreamingPersistent";
  if (sublevel.alwaysLoaded || properties["bInitiallyLoaded"].asBool() == true) {
    const bool visible = sublevel.alwaysLoaded || properties["bInitiallyVisible"].asBool() == true;
    sublevel.initialState = visible ? StreamingState::Activated : StreamingState::Loaded;
  }
  return sublevel;
}

// The external actors that the level Blueprint and its actor refer to, or to whose components they do.
std::vector<std::string> readScriptActors(const Package& package, const MapObjects& objects) {
  std::vector<std::string> names;
  for (const Ref owner : {objects.levelScript, package.findExport("LevelScriptBlueprint", objects.level)}) {
    for (const Ref ref : owner > 0 ? package.ownedExports(owner) : std::vector<Ref>()) {
      forEachReference(package, ref, [&](const Value& value) {
        Ref target = value.asRef().value_or(0);
        for (int depth = 0; target < 0 && depth < kMaxNesting; ++depth, target = package.outer(target)) {
          if (package.outer(target) == objects.level) names.push_back(package.name(target).str());
        }
      });
    }
  }
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

LevelSettings readLevelSettings(const Package& package, const MapObjects& objects) {
  LevelSettings settings;
  settings.savedBy = savedBy(package.versions());
  settings.externalActors = Properties::of(package, objects.level)["bUseExternalActors"].asBool().value_or(false);
  const Properties world = Properties::of(package, objects.worldSettings);
  settings.levelScript = Properties::of(package, objects.levelScript)["ActorGuid"].asGuid().value_or(Guid{});
  if (settings.externalActors && settings.savedBy < 3) settings.scriptActors = readScriptActors(package, objects);
  settings.worldComposition = world["bEnableWorldComposition"].asBool() == true;
  settings.pivotOffset = world["LevelInstancePivotOffset"].asVector().value_or(Vec3{});
  if (const Ref partition = world["WorldPartition"].asRef().value_or(0); partition > 0)
    settings.partition = readPartitionSettings(package, partition);
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) != objects.world) continue;
    if (package.className(ref).stem.bytes().find("LevelStreaming") == std::string::npos) continue;
    if (Sublevel sublevel = readSublevel(package, ref); !sublevel.level.empty())
      settings.sublevels.push_back(std::move(sublevel));
  }
  return settings;
}

// A map's imports are those of all its exports together, so only properties tell whose each is.
class ImportClaims {
 public:
  explicit ImportClaims(const Package& package)
      : package_(package), uses_(package), isClaimed_(package.importCount() + 1) {}

  AssetReferences claimFor(std::span<const Ref> exports) {
    for (const Ref ref : exports) {
      addImport(package_.object(ref).classRef);
      forEachReference(package_, ref, [&](const Value& value) {
        const std::optional<SoftPath> soft = value.asSoftPath();
        // A sub-path leads to an actor, not to an asset.
        if (soft && soft->subPath.empty()) list_.add(soft->package, ReferenceType::Soft);
        addImport(value.asRef().value_or(0));
      });
    }
    AssetReferences assets;
    list_.moveTo(assets, package_.summary().packageName.bytes());
    return assets;
  }

  /// Also gives them what nothing has claimed: BSP, for one, names its materials outside its properties.
  AssetReferences claimRestFor(std::span<const Ref> exports) {
    for (Ref ref = -1; ref >= -package_.importCount(); --ref) {
      const Ref holder = package_.outermost(ref);
      if (holder < 0 && !isClaimed_[-holder]) list_.addImport(package_, uses_, ref);
    }
    return claimFor(exports);
  }

 private:
  void addImport(Ref ref) {
    if (ref >= 0) return;
    list_.addImport(package_, uses_, ref);
    const Ref holder = package_.outermost(ref);
    if (holder < 0 && uses_.typeOf(ref) == ReferenceType::Hard) isClaimed_[-holder] = true;
  }

  const Package& package_;
  ImportUses uses_;
  std::vector<bool> isClaimed_;  // By minus the import of a package.
  AssetList list_;
};

std::size_t offsetOf(std::string_view data, const Package& package) {
  return data.empty() ? 0 : static_cast<std::size_t>(data.data() - package.bytes().data());
}

// Moves the actor's exports out of the shared data.
InsideActor takeActor(const Package& package, const LevelActor& actor, ImportClaims& claims, std::string& sharedData) {
  const Object object = package.object(actor.actor);
  InsideActor inside{object.name.str(), {}, claims.claimFor(actor.exports)};
  inside.size = estimateExports(package, actor.exports);
  inside.worldParts = readWorldParts(package, actor.actor, classRole(package.path(object.classRef), false));
  ByteWriter out(inside.payload);
  for (const Ref ref : actor.exports) {
    const std::string_view data = package.object(ref).data;
    out.writeCount(ref - 1);
    out.writeSized(data);
    std::fill_n(sharedData.data() + offsetOf(data, package), data.size(), '\0');
  }
  return inside;
}

}  // namespace

MapFile readMapFile(std::string_view bytes) {
  const Package package(bytes);
  MapFile map;
  map.redirectsTo = readRedirection(bytes, package.summary());
  if (!map.redirectsTo.empty()) return map;

  const MapObjects objects = findMapObjects(package);
  map.settings = readLevelSettings(package, objects);
  for (RegistryReader registry(bytes, package.summary()); const auto object = registry.next();) {
    if (object->isOfClass("World")) readWorldTags(*object, map);
  }
  map.sharedData = bytes;
  ImportClaims claims(package);
  std::vector<Ref> ownExports(package.exportCount());
  std::iota(ownExports.begin(), ownExports.end(), 1);
  // A level that is not partitioned may have actors of both sorts.
  if (!map.settings.externalActors || !map.settings.partition) {
    const LevelActors actors(package, objects);
    for (const LevelActor& actor : actors.all())
      map.actors.push_back(takeActor(package, actor, claims, map.sharedData));
    std::erase_if(ownExports, [&](Ref ref) { return actors.ownerOf(ref) != nullptr; });
  } else if (const Ref layers = package.findExport("WorldDataLayers", objects.level); layers != 0) {
    map.settings.layers = readWorldParts(package, layers, ClassRole::DataLayers)->layers;
  }
  map.assets = claims.claimRestFor(ownExports);
  map.size = estimateExports(package, ownExports);
  return map;
}

std::vector<Ref> RestoredMap::restore(std::string_view payload) {
  std::vector<Ref> exports;
  for (ByteReader in(payload); in.remaining() > 0;) {
    const auto index = in.read<std::uint32_t>();
    const std::string_view data = in.readSized();
    const bool exists = index < package_.summary().exports.count;
    const std::string_view place =
        exists ? package_.object(exports.emplace_back(static_cast<Ref>(index + 1))).data : "";
    if (!exists || place.size() != data.size()) throw InputError("an actor's data does not fit its level; cook again");
    data.copy(bytes_.data() + offsetOf(place, package_), data.size());
  }
  return exports;
}

}  // namespace worldcook::unreal
