#include <algorithm>
#include <map>

#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/package/text.h"

namespace worldcook::unreal {
namespace {

constexpr CustomVersions kLevelSpaceVersions{.fortnite = 170, .season = 13, .main = 119, .release = 51};
constexpr CustomVersions kParentSpaceVersions{.fortnite = 207, .season = 13, .main = 121, .release = 56};

void writeName(ByteWriter& out, std::string_view name) {
  if (name.empty()) return out.append({"\5\0\0\0None\0", 9});
  // Narrow, this word would be read back as the empty name.
  name == "None" ? writeWideText(out, name) : writeText(out, name);
}

void writeNames(ByteWriter& out, const std::vector<std::string>& names) {
  out.writeCount(names.size());
  for (const std::string& name : names) writeName(out, name);
}

void writeClassPath(ByteWriter& out, std::string_view path) {
  const std::size_t dot = std::min(path.find('.'), path.size());
  const bool hasAsset = dot + 1 < path.size();
  writeName(out, hasAsset ? path.substr(0, dot) : path);
  writeName(out, hasAsset ? path.substr(dot + 1) : "");
}

void writeAssetPath(ByteWriter& out, std::string_view path) {
  writeClassPath(out, path);
  out.writeCount(0);  // sub-path
}

void writeLevelPath(ByteWriter& out, std::string_view package) {
  writeName(out, package);
  writeName(out, shortName(package));
  out.writeCount(0);  // sub-path
}

void writeFlag(ByteWriter& out, bool flag) {
  out.write<std::uint32_t>(flag);
}

void writeGuids(ByteWriter& out, const std::vector<Guid>& guids) {
  out.writeCount(guids.size());
  for (const Guid& guid : guids) out.write(guid);
}

// The entries all lead through the same first `depth` instances.
void writeFilterTree(ByteWriter& out, const std::vector<FilterEntry>& entries, std::size_t depth) {
  std::map<Guid, std::vector<FilterEntry>> nested;
  out.writeCount(
      std::ranges::count_if(entries, [&](const FilterEntry& entry) { return entry.instances.size() == depth; }));
  for (const FilterEntry& entry : entries) {
    if (entry.instances.size() > depth) {
      nested[entry.instances[depth]].push_back(entry);
    } else {
      writeName(out, entry.layer);
      writeFlag(out, entry.included);
    }
  }
  out.writeCount(nested.size());
  for (const auto& [instance, inner] : nested) {
    out.write(instance);
    writeFilterTree(out, inner, depth + 1);
  }
}

void writeFilter(ByteWriter& out, const std::vector<FilterEntry>& entries) {
  writeFilterTree(out, entries, 0);
}

template <class T, class Write>
void writeDelta(ByteWriter& out, const std::optional<T>& value, Write write) {
  out.write<std::uint8_t>(value.has_value());
  if (value) write(out, *value);
}

template <class T>
void writeDelta(ByteWriter& out, const std::optional<T>& value) {
  writeDelta(out, value, [](ByteWriter& to, const T& plain) { to.write(plain); });
}

void writeBounds(ByteWriter& out, const ActorDescriptor& descriptor, bool local) {
  for (int runtimeThenEditor = 0; runtimeThenEditor < 2; ++runtimeThenEditor) {
    if (local) {
      out.write(descriptor.localBounds.value_or(OrientedBox{}));
      writeFlag(out, descriptor.localBounds.has_value());
    } else {
      const bool valid = descriptor.bounds != Box{};
      out.write(valid ? descriptor.bounds : Box{{}, {}});
      out.write<std::uint8_t>(valid);
    }
  }
}

void writeTail(ByteWriter& out, const ActorSettings& settings, bool local) {
  const ClassRole role = classRole(settings.nativeClass, false);
  const bool isInstance =
      settings.instancedLevel || settings.instanceMode || settings.actorFilter || settings.hasPropertyOverrides;
  if (role == ClassRole::PackedLevel) {
    writeDelta(out, settings.instancedLevel, writeLevelPath);
    writeDelta(out, settings.actorFilter, writeFilter);
  } else if (role == ClassRole::LevelInstance || (role == ClassRole::Other && isInstance)) {
    writeDelta(out, settings.instancedLevel, writeLevelPath);
    writeDelta(out, settings.instanceMode);
    writeDelta(out, settings.actorFilter, writeFilter);
    writeText(out, settings.hasPropertyOverrides ? "None" : "");
    if (settings.hasPropertyOverrides) out.writeSized("");
    if (local) writeFlag(out, settings.hasStandaloneHlod);
  }
}

}  // namespace

void encodeDescriptor(const ActorDescriptor& descriptor, std::string& encoded) {
  const ActorSettings& settings = descriptor.settings;
  const bool local = descriptor.relativeToParent && descriptor.bounds == Box{};
  ByteWriter out(encoded);
  writeCustomVersions(out, local ? kParentSpaceVersions : kLevelSpaceVersions);
  writeFlag(out, false);  // is a class descriptor
  writeClassPath(out, settings.blueprintClass);
  writeClassPath(out, settings.nativeClass);
  out.write(descriptor.guid);
  out.write(descriptor.transform);
  writeBounds(out, descriptor, local);

  writeDelta(out, settings.spatiallyLoaded, writeFlag);
  writeDelta(out, settings.grid, writeName);
  writeDelta(out, settings.editorOnly, writeFlag);
  writeDelta(out, settings.runtimeOnly, writeFlag);
  writeGuids(out, descriptor.references);
  writeGuids(out, descriptor.editorOnlyReferences);
  writeDelta(out, settings.tags, writeNames);
  writeDelta(out, settings.dataLayers, writeNames);
  out.write<std::uint8_t>(false);  // uses data layer assets: the default
  out.write<std::uint8_t>(!descriptor.label.empty());
  if (!descriptor.label.empty()) writeName(out, descriptor.label);
  writeDelta(out, settings.hlodRelevant, writeFlag);
  writeDelta(out, settings.hlodLayer, writeAssetPath);

  writeName(out, "");  // folder path
  out.write(descriptor.parent);
  out.write(Guid{});  // folder
  const bool onlyTransformIsRelative = descriptor.relativeToParent && !local;
  out.writeCount(std::size_t{descriptor.boundsEstimated} + onlyTransformIsRelative);
  if (descriptor.boundsEstimated) writeName(out, kBoundsEstimatedKey), writeName(out, "");
  if (onlyTransformIsRelative) writeName(out, kRelativeTransformKey), writeName(out, "");

  writeDelta(out, settings.contentBundle);
  writeDelta(out, settings.mainWorldOnly, writeFlag);
  writeDelta(out, settings.listedInOutliner, writeFlag);
  writeDelta(out, settings.externalDataLayer, writeAssetPath);
  writeTail(out, settings, local);
}

}  // namespace worldcook::unreal
