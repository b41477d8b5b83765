#include <absl/strings/escaping.h>

#include "formats/core/limits.h"
#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/package/text.h"

namespace worldcook::unreal {
namespace {

// Reads the types that a descriptor is made of, into values whose capacity it reuses.
class FieldReader {
 public:
  explicit FieldReader(std::string_view encoded) : in(encoded), versions(readCustomVersions(in)) {}

  Text name() {
    const Text text = readText(in);
    return text == "None" ? Text{} : text;
  }
  void name(std::string& out) { name().assignTo(out); }
  void names(std::vector<std::string>& out) {
    out.resize(in.readCount(4));
    for (std::string& each : out) name(each);
  }
  void classPath(std::string& out) {
    name(out);
    if (const Text asset = name(); !asset.empty()) asset.appendTo(out += '.');
  }
  void className(std::string& out) { versions.main >= 88 ? classPath(out) : name(out); }
  void assetPath(std::string& out) {
    if (versions.fortnite < 99) return name(out);
    classPath(out);
    if (const Text subPath = readSubPath(in, versions.fortnite); !subPath.empty()) subPath.appendTo(out += ':');
  }
  void packageName(std::string& out) {
    name(out);
    if (versions.fortnite < 99) return;
    name();
    readSubPath(in, versions.fortnite);
  }
  void guids(std::vector<Guid>& out) {
    out.resize(in.readCount(sizeof(Guid)));
    for (Guid& each : out) guid(each);
  }
  void guid(Guid& out) { out = in.read<Guid>(); }
  void flag(bool& out) { out = readBool32(in); }
  void mode(InstanceMode& out) {
    const auto value = in.read<std::uint8_t>();
    if (value > 3) throwDamaged("a level instance has an unknown runtime behaviour");
    out = value == 1 ? InstanceMode::Embedded : InstanceMode{value};
  }
  void filter(std::vector<FilterEntry>& entries) {
    std::vector<Guid> instances;
    entries.clear();
    readFilter(instances, entries);
  }

  bool doubles() const { return versions.release >= 28; }
  Vec3 vector() { return readVector(in, doubles()); }
  Transform transform() { return {readQuat(in, doubles()), vector(), vector()}; }

  /// From 5.3 a byte says whether a field follows, or has its class's default.
  bool present() {
    if (versions.fortnite < 88) return true;
    const auto byte = in.read<std::uint8_t>();
    if (byte > 1) throwDamaged("the actor descriptor does not have the layout of its version");
    return byte == 1;
  }
  /// A field that the version does not have gets `older`, or else is false or empty.
  template <auto Read, class T>
  void delta(std::optional<T>& out, bool inThisVersion = true, T older = {}) {
    if (!inThisVersion) {
      out = std::move(older);
    } else if (present()) {
      (this->*Read)(out ? *out : out.emplace());
    } else {
      out.reset();
    }
  }

  ByteReader in;
  CustomVersions versions;

 private:
  void readFilter(std::vector<Guid>& instances, std::vector<FilterEntry>& entries) {
    if (instances.size() > kMaxNesting) throwDamaged("a level instance's actor filter is nested too deeply");
    for (std::size_t left = in.readCount(8); left > 0; --left) {
      FilterEntry& entry = entries.emplace_back(FilterEntry{instances});
      versions.fortnite >= 99 && versions.fortnite < 102 ? assetPath(entry.layer) : name(entry.layer);
      flag(entry.included);
    }
    for (std::size_t left = in.readCount(sizeof(Guid)); left > 0; --left) {
      guid(instances.emplace_back());
      readFilter(instances, entries);
      instances.pop_back();
    }
  }
};
using F = FieldReader;
constexpr auto kName = static_cast<void (F::*)(std::string&)>(&F::name);

void readBounds(FieldReader& r, ActorDescriptor& out) {
  const std::int32_t version = r.versions.fortnite;
  if (version >= 177) {
    const OrientedBox box{r.vector(), readQuat(r.in, r.doubles()), r.vector()};
    if (readBool32(r.in)) out.localBounds = box;
    r.in.skip(r.doubles() ? 84 : 44);  // editor bounds
  } else if (version >= 156) {
    out.bounds = readBox(r.in, r.doubles());
    readBox(r.in, r.doubles());  // editor bounds
  } else if (version < 96 || readBool32(r.in)) {
    const Vec3 centre = r.vector();
    out.bounds = Box::around(centre, r.vector());
  }
}

void readIdentityAndPlace(FieldReader& r, ActorDescriptor& out, DescriptorFacts& facts) {
  const CustomVersions& v = r.versions;
  facts.isClass = v.fortnite >= 88 && readBool32(r.in);
  facts.hasBlueprintClass = v.season >= 5;
  facts.hasBlueprintClass ? r.className(out.settings.blueprintClass) : out.settings.blueprintClass.clear();
  r.className(out.settings.nativeClass);
  facts.role = classRole(out.settings.nativeClass, v.main < 88);
  out.guid = !facts.isClass || v.fortnite < 100 ? r.in.read<Guid>() : Guid{};
  facts.hasTransform = !facts.isClass && v.season >= 11;
  out.transform = facts.hasTransform ? r.transform() : Transform{};
  out.relativeToParent = facts.hasTransform && v.fortnite >= 177;
  out.bounds = {};
  out.localBounds.reset();
  if (!facts.isClass) readBounds(r, out);
}

void readStreamingFields(FieldReader& r, ActorDescriptor& out, ClassRole role) {
  constexpr std::uint8_t kAlwaysLoaded = 2;
  const CustomVersions& v = r.versions;
  ActorSettings& settings = out.settings;
  r.delta<&F::flag>(settings.spatiallyLoaded, v.release >= 18,
                    v.release < 18 && r.in.read<std::uint8_t>() != kAlwaysLoaded);
  r.delta<kName>(settings.grid);
  r.delta<&F::flag>(settings.editorOnly);
  r.delta<&F::flag>(settings.runtimeOnly, v.fortnite >= 78, role == ClassRole::Hlod);
  if (v.main < 75) r.in.skip(4);  // level bounds relevant
  for (std::size_t oldLayers = v.main < 8 ? r.in.readCount(4) : 0; oldLayers > 0; --oldLayers) r.name();
  r.guids(out.references);
  v.fortnite >= 98 ? r.guids(out.editorOnlyReferences) : out.editorOnlyReferences.clear();
  r.delta<&F::names>(settings.tags, v.season >= 6);
  if (v.main < 23) r.name(), r.name();  // package, path
  r.delta<&F::names>(settings.dataLayers, v.main >= 8);
  if (v.season >= 3 && r.present()) r.in.skip(4);  // uses data layer assets
  v.main >= 22 && r.present() ? r.name(out.label) : out.label.clear();
  const bool hasHlod = v.main >= 27 || v.release >= 2;
  r.delta<&F::flag>(settings.hlodRelevant, hasHlod);
  r.delta<&F::assetPath>(settings.hlodLayer, hasHlod);
}

void readEditorFields(FieldReader& r, ActorDescriptor& out) {
  const CustomVersions& v = r.versions;
  if (v.release >= 6) r.name();  // folder path
  if (v.release >= 17) r.guid(out.parent);
  if (v.release >= 21) r.in.skip(sizeof(Guid));  // folder
  for (std::size_t left = v.season >= 7 ? r.in.readCount(8) : 0; left > 0; --left) {
    const Text key = r.name();
    r.name();
    out.boundsEstimated |= key == kBoundsEstimatedKey;
    out.relativeToParent |= key == kRelativeTransformKey;
  }
}

struct InstanceTail {
  std::optional<std::string> level;
  std::optional<Transform> transform;
  std::optional<InstanceMode> mode;
  std::optional<std::vector<FilterEntry>> filter;
  bool hasOverrides = false, hasStandaloneHlod = false;
};

InstanceTail readInstanceTail(FieldReader& r, bool isClass) {
  const CustomVersions& v = r.versions;
  InstanceTail tail;
  r.delta<&F::packageName>(tail.level);
  if (!isClass && v.season < 11) tail.transform = r.transform();
  if (v.release >= 4) r.delta<&F::mode>(tail.mode);
  if (v.fortnite >= 92) r.delta<&F::filter>(tail.filter);
  if (v.fortnite >= 86 && v.fortnite < 92) r.filter(tail.filter.emplace());
  tail.hasOverrides = v.fortnite >= 138 && !readText(r.in).empty();
  if (tail.hasOverrides) r.in.readSized();
  if (v.fortnite > 170 && r.in.remaining() == 4) r.flag(tail.hasStandaloneHlod);
  return tail;
}

// No file says that a C++ class derives from LevelInstance, but then the bytes left over are exactly that tail.
std::optional<InstanceTail> tryInstanceTail(FieldReader r, bool isClass) {
  try {
    InstanceTail tail = readInstanceTail(r, isClass);
    if (r.in.remaining() == 0) return tail;
  } catch (const InputError&) {
    // Some other class's tail.
  }
  return std::nullopt;
}

// From 5.8, component data of unknown length can come first. The tail then starts where its level's path does.
InstanceTail findInstanceTail(FieldReader r, bool isClass) {
  constexpr std::size_t kLongestTail = 4096;
  r.in.skip(r.in.remaining() - std::min(r.in.remaining(), kLongestTail));
  for (; r.in.remaining() > 6; r.in.skip(1)) {
    const std::string_view start = ByteReader(r.in).take(6);
    if (start.front() != 1 || start.back() != '/') continue;
    if (auto tail = tryInstanceTail(r, isClass)) return *std::move(tail);
  }
  return {};
}

// The exports hold the rest of what this list says, so a layout that we do not know loses little.
std::vector<LayerFiltering> readLayerFiltering(FieldReader r) try {
  const CustomVersions& v = r.versions;
  std::vector<LayerFiltering> layers(v.fortnite >= 90 ? r.in.readCount(20) : 0);
  for (LayerFiltering& layer : layers) {
    r.name(layer.instanceName);
    r.name();                             // parent
    if (!readBool32(r.in)) r.in.skip(4);  // is runtime, without an asset
    r.name();                             // asset, or short name
    r.flag(layer.includedByDefault);
    if (readBool32(r.in)) r.name(), r.flag(layer.privateAndFilterable);
    if (v.fortnite >= 229) r.in.skip(1);  // default state
  }
  return layers;
} catch (const InputError&) {
  return {};
}

InstanceTail readTail(FieldReader& r, DescriptorFacts& facts) {
  const CustomVersions& v = r.versions;
  const bool hasComponents = v.fortnite >= 222 && r.in.read<std::uint32_t>() != 0;
  InstanceTail tail;
  switch (facts.role) {
    case ClassRole::LevelInstance:
      return hasComponents ? findInstanceTail(r, facts.isClass) : readInstanceTail(r, facts.isClass);
    case ClassRole::PackedLevel:
      if (v.release < 20) tail = readInstanceTail(r, facts.isClass);
      if (v.fortnite >= 103 && !hasComponents) {
        r.delta<&F::packageName>(tail.level);
        r.delta<&F::filter>(tail.filter);
      }
      tail.mode = InstanceMode::None;
      return tail;
    case ClassRole::DataLayers:
      facts.layerFiltering = readLayerFiltering(r);
      // The flag follows the list, whose layout is not certain in every version.
      if (const std::size_t flags = v.release >= 48 ? 8 : 4; v.fortnite >= 123 && r.in.remaining() > flags) {
        r.in.skip(r.in.remaining() - flags);
        facts.layersAreExternal = readBool32(r.in);
      }
      return tail;
    case ClassRole::Other:

      if (r.in.remaining() == 0) return tail;
      return hasComponents ? findInstanceTail(r, facts.isClass) : tryInstanceTail(r, facts.isClass).value_or(tail);
    default:
      return tail;
  }
}

}  // namespace

ClassRole classRole(std::string_view nativeClass, bool shortNames) {
  static constexpr std::pair<std::string_view, ClassRole> kRoles[] = {
      {"LevelInstance", ClassRole::LevelInstance},
      {"PackedLevelActor", ClassRole::PackedLevel},
      {"PackedLevelInstance", ClassRole::PackedLevel},
      {"WorldDataLayers", ClassRole::DataLayers},
      {"SpatialHashRuntimeGridInfo", ClassRole::GridInfo},
      {"WorldPartitionHLOD", ClassRole::Hlod},
      {"InstancedFoliageActor", ClassRole::Tiled},
      {"Landscape", ClassRole::Tiled},
      {"LandscapeStreamingProxy", ClassRole::Tiled},
      {"LandscapeSplineMeshesActor", ClassRole::Tiled},
      {"PCGPartitionActor", ClassRole::Tiled},
  };
  if (!shortNames && !nativeClass.starts_with("/Script/")) return ClassRole::Other;
  for (const auto& [name, role] : kRoles) {
    if (nativeClass.ends_with(name) && shortName(nativeClass) == name) return role;
  }
  return ClassRole::Other;
}

DescriptorFacts decodeDescriptor(std::string_view encoded, ActorDescriptor& out) {
  FieldReader r(encoded);
  const CustomVersions& v = r.versions;
  ActorSettings& settings = out.settings;
  DescriptorFacts facts;
  readIdentityAndPlace(r, out, facts);
  readStreamingFields(r, out, facts.role);
  out.parent = {};
  out.boundsEstimated = false;
  if (!facts.isClass) readEditorFields(r, out);
  r.delta<&F::guid>(settings.contentBundle, v.fortnite >= 77);
  r.delta<&F::flag>(settings.mainWorldOnly, v.fortnite >= 101);
  r.delta<&F::flag>(settings.listedInOutliner, v.release >= 46, true);
  r.delta<&F::assetPath>(settings.externalDataLayer, v.release >= 48);

  InstanceTail tail = readTail(r, facts);
  settings.instancedLevel = std::move(tail.level);
  settings.instanceMode = tail.mode;
  settings.actorFilter = std::move(tail.filter);
  settings.hasStandaloneHlod = tail.hasStandaloneHlod;
  settings.hasPropertyOverrides = tail.hasOverrides;
  if (tail.transform) out.transform = *tail.transform, facts.hasTransform = true;
  settings.rootComponent.clear();
  settings.inheritsLocation = settings.inheritsRotation = settings.inheritsScale = false;
  return facts;
}

DescriptorFacts decodeBase64Descriptor(std::string_view base64, ActorDescriptor& out) {
  thread_local std::string encoded;
  if (!absl::Base64Unescape({base64.data(), base64.size()}, &encoded))
    throwDamaged("an actor descriptor is not base64");
  return decodeDescriptor(encoded, out);
}

}  // namespace worldcook::unreal
