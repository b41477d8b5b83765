// The descriptor payload in every version's layout.
#include <algorithm>
#include <map>

#include "tests/writers/unreal_actor.h"
#include "tests/writers/unreal_bytes.h"

namespace worldcook::testing {
namespace {

class DescriptorWriter {
 public:
  DescriptorWriter(const UnrealActor& actor, const UnrealVersion& version, bool isClass)
      : actor_(actor), settings_(actor.settings), v_(version), isClass_(isClass) {}

  std::string write() && {
    out_.customVersions(v_);
    if (v_.fortnite >= 88) out_.i32(isClass_);
    if (v_.season >= 5) path(settings_.blueprintClass);
    v_.main >= 88 ? path(nativeClassOf(actor_)) : name(shortName(nativeClassOf(actor_)));
    if (!isClass_ || v_.fortnite < 100) out_.put(guidOf(actor_));
    if (!isClass_) place();
    streaming();
    if (!isClass_) outliner();
    if (v_.fortnite >= 77 && present(settings_.contentBundle)) out_.put(settings_.contentBundle.value_or(Guid{}));
    if (v_.fortnite >= 101) flag(settings_.mainWorldOnly);
    if (v_.release >= 46) flag(settings_.listedInOutliner, true);
    if (v_.release >= 48) asset(settings_.externalDataLayer);
    if (v_.fortnite >= 222) out_.i32(0);  // components
    tail();
    return std::move(out_.data);
  }

 private:
  void name(std::string_view text) { out_.string(text.empty() ? "None" : text); }
  void path(std::string_view text) {
    name(packageOf(text));
    name(shortName(text));
  }
  void vector(Vec3 v) { out_.reals(v_.release >= 28, {v.x, v.y, v.z}); }
  void quat(const Quat& q) { out_.reals(v_.release >= 28, {q.x, q.y, q.z, q.w}); }
  void transform(const Transform& t) { quat(t.rotation), vector(t.location), vector(t.scale); }

  template <class T>
  bool present(const std::optional<T>& value) {
    if (v_.fortnite >= 88) out_.u8(value.has_value());
    return value.has_value() || v_.fortnite < 88;
  }
  void flag(std::optional<bool> value, bool byDefault = false) {
    if (present(value)) out_.i32(value.value_or(byDefault));
  }
  void names(const std::optional<std::vector<std::string>>& values) {
    if (!present(values)) return;
    out_.i32(values ? values->size() : 0);
    for (const std::string& each : values.value_or(std::vector<std::string>{})) name(each);
  }
  void asset(const std::optional<std::string>& value) {
    if (!present(value)) return;
    v_.fortnite >= 99 ? (path(value.value_or("")), void(out_.i32(0))) : name(value.value_or(""));
  }
  void guids(const std::vector<Guid>& values) {
    out_.i32(values.size());
    for (const Guid& each : values) out_.put(each);
  }

  void relativeBounds(const Transform& level) {
    OrientedBox local{{}, {}, actor_.extent};
    const bool valid = actor_.bounds != Box{};
    if (actor_.bounds && valid) {
      const Quat back{-level.rotation.x, -level.rotation.y, -level.rotation.z, level.rotation.w};
      const Vec3 shrink{1 / level.scale.x, 1 / level.scale.y, 1 / level.scale.z};
      local = {rotate(back, actor_.bounds->centre() - level.location) * shrink, back,
               actor_.bounds->size() * shrink * 0.5};
    }
    vector(local.centre), quat(local.rotation), vector(local.halfSize), out_.i32(valid);
  }

  void place() {
    const Transform level = levelTransformOf(actor_);
    if (v_.season >= 11)
      transform(v_.fortnite >= 177 ? Transform{toQuat(actor_.rotation), actor_.location, actor_.scale} : level);
    const bool valid = actor_.bounds != Box{};
    const Box box = valid ? levelBoundsOf(actor_) : Box{{}, {}};
    if (v_.fortnite >= 177) {
      relativeBounds(level), relativeBounds(level);
    } else if (v_.fortnite >= 156) {
      out_.put(box).u8(valid).put(box).u8(valid);
    } else {
      if (v_.fortnite >= 96) out_.i32(valid);
      if (v_.fortnite < 96 || valid) vector(box.centre()), vector(box.size() * 0.5);
    }
  }

  void streaming() {
    v_.release >= 18 ? flag(settings_.spatiallyLoaded, true)
                     : void(out_.u8(settings_.spatiallyLoaded == false ? 2 : 0));
    if (present(settings_.grid)) name(settings_.grid.value_or(""));
    flag(settings_.editorOnly);
    if (v_.fortnite >= 78) flag(settings_.runtimeOnly);
    if (v_.main < 75) out_.i32(1);  // level bounds relevant
    std::vector<Guid> references = actor_.references;
    if (actor_.parent != nullptr) references.push_back(guidOf(*actor_.parent));
    guids(references);
    if (v_.fortnite >= 98) guids(actor_.editorOnlyReferences);
    if (v_.season >= 6) names(settings_.tags);
    names(settings_.dataLayers);
    if (v_.season >= 3) flag(true);  // uses data layer assets
    if (present(actor_.label.empty() ? std::nullopt : std::optional(true))) name(actor_.label);
    flag(settings_.hlodRelevant);
    asset(settings_.hlodLayer);
  }

  void outliner() {
    name("");  // folder
    if (v_.release >= 17) out_.put(actor_.parent != nullptr ? guidOf(*actor_.parent) : Guid{});
    if (v_.release >= 21) out_.put(Guid{});
    if (v_.season >= 7) out_.i32(0);  // properties
  }

  void levelAndMode(bool withMode) {
    std::optional<std::string> level = settings_.instancedLevel;
    if (level && v_.fortnite >= 99) *level += '.' + std::string(shortName(*level));
    asset(level);
    if (withMode && !isClass_ && v_.season < 11) transform(levelTransformOf(actor_));
    if (withMode && present(settings_.instanceMode)) out_.put(settings_.instanceMode.value_or(InstanceMode::Embedded));
    if (v_.fortnite < 92 || !present(settings_.actorFilter)) return;
    filter(*settings_.actorFilter);
  }

  void filter(const std::vector<FilterEntry>& entries) {
    std::map<Guid, std::vector<FilterEntry>> nested;
    out_.i32(std::ranges::count_if(entries, [](const FilterEntry& entry) { return entry.instances.empty(); }));
    for (const auto& [way, layer, included] : entries) {
      way.empty() ? void(out_.string(layer).i32(included))
                  : nested[way[0]].push_back({{way.begin() + 1, way.end()}, layer, included});
    }
    out_.i32(nested.size());
    for (const auto& [instance, inner] : nested) out_.put(instance), filter(inner);
  }

  void dataLayers() {
    const bool external = actor_.parts.layersAreExternal;
    if (v_.season >= 1) out_.i32(external ? 0 : actor_.parts.layers.size());
    for (const LayerDefinition& layer : actor_.parts.layers) {
      if (v_.season < 1 || external) break;
      name(layer.instanceName), name(layer.parent), out_.i32(!layer.asset.empty());
      layer.asset.empty() ? out_.i32(layer.runtime).string(layer.name) : out_.string(layer.asset);
      if (v_.fortnite >= 90) out_.i32(layer.includedByDefault).i32(0);
      out_.zeros(v_.fortnite >= 229 ? 1 : 0);
    }
    if (v_.fortnite >= 123) out_.i32(external);
    if (v_.release >= 48) out_.i32(0);
  }

  void tail() {
    const std::string_view className = shortName(nativeClassOf(actor_));
    if (className == "WorldDataLayers") {
      dataLayers();
    } else if (className == "PackedLevelActor" && v_.release >= 20) {
      if (v_.fortnite >= 103) levelAndMode(false);
    } else if (className == "LevelInstance" || className == "PackedLevelActor" || settings_.instancedLevel) {
      levelAndMode(true);
      if (v_.fortnite >= 138)
        settings_.hasPropertyOverrides ? out_.string("/Game/Changes.Changes").i32(3).raw("abc") : out_.i32(0);
      if (v_.release >= 55) out_.i32(settings_.hasStandaloneHlod);
    } else if (className == "LandscapeStreamingProxy" || className == "InstancedFoliageActor") {
      out_.i32(25600).zeros(40);  // The editor's own tiling.
    }
  }

  const UnrealActor& actor_;
  const ActorSettings& settings_;
  const UnrealVersion& v_;
  bool isClass_;
  UnrealBytes out_;
};

}  // namespace

std::string writeDescriptor(const UnrealActor& actor, const UnrealVersion& version, bool isClass) {
  return DescriptorWriter(actor, version, isClass).write();
}

}  // namespace worldcook::testing
