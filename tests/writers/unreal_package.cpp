#include "tests/writers/unreal_package.h"

#include <absl/strings/numbers.h>

namespace worldcook::testing {
namespace {

constexpr std::uint32_t kMagic = 0x9E2A83C1;

}  // namespace

struct PackageWriter::Layout {
  std::size_t names = 0, softPaths = 0, text = 0, imports = 0, exports = 0, depends = 0, softPackages = 0;
  std::size_t searchable = 0, registry = 0, worldTile = 0, data = 0, end = 0;
};

void PackageWriter::writeName(UnrealBytes& out, std::string_view name) {
  // Unreal keeps `Door_7` as `Door` and 8.
  int number = -1;
  const std::size_t underscore = name.rfind('_');
  const std::string_view digits = underscore == std::string_view::npos ? "" : name.substr(underscore + 1);
  if (absl::SimpleAtoi({digits.data(), digits.size()}, &number) && number >= 0 && number < 1'000'000'000 &&
      std::to_string(number) == digits) {
    name = name.substr(0, underscore);
  } else {
    number = -1;
  }
  if (name.empty()) name = "None";
  const auto [place, isNew] = nameIndices_.try_emplace(absl::string_view(name.data(), name.size()), names_.count);
  if (isNew) {
    names_.bytes.string(name).zeros(version.ue4 >= 504 ? 4 : 0);  // No reader checks the two hashes.
    ++names_.count;
  }
  out.i32(place->second).i32(number + 1);
}

void PackageWriter::writeSoftPath(UnrealBytes& out, std::string_view path) {
  const std::string_view asset = path.substr(0, path.find(':')), package = asset.substr(0, asset.find('.'));
  const std::string_view subPath = path.substr(std::min(asset.size() + 1, path.size()));
  if (version.ue5 >= 1008) out.i32(softPaths_.count++);
  UnrealBytes& to = version.ue5 >= 1008 ? softPaths_.bytes : out;
  if (version.ue5 >= 1007) writeName(to, package);
  writeName(to, version.ue5 >= 1007 ? asset.substr(std::min(package.size() + 1, asset.size())) : asset);
  version.fortnite >= 192 ? to.i32(subPath.size()).raw(subPath) : to.string(subPath);
  writeName(softPackages_.bytes, package);
  ++softPackages_.count;
}

int PackageWriter::importObject(std::string_view path) {
  if (path.empty()) return 0;
  const absl::string_view key(path.data(), path.size());
  if (const auto known = importRefs_.find(key); known != importRefs_.end()) return known->second;
  const std::size_t separator = path.find_last_of(".:");
  const int outer = separator == std::string_view::npos ? 0 : importObject(path.substr(0, separator));
  return importRefs_[key] = importInside(outer, path.substr(separator + 1));
}

int PackageWriter::importInside(int outer, std::string_view name) {
  UnrealBytes& out = imports_.bytes;
  writeName(out, "/Script/CoreUObject");
  writeName(out, outer == 0 ? "Package" : "Object");
  writeName(out.i32(outer), name);
  if (version.ue4 >= 520) writeName(out, "None");
  if (version.ue5 >= 1003) out.i32(0);
  return -++imports_.count;
}

int PackageWriter::addExport(int classRef, int outer, std::string_view name, bool isAsset, int super) {
  UnrealBytes head;
  head.i32(classRef).i32(super).zeros(version.ue4 >= 508 ? 4 : 0).i32(outer);
  writeName(head, name);
  exports_.push_back({std::move(head.i32(8)), isAsset});
  const int ref = static_cast<int>(exports_.size());
  setData(ref, "");
  return ref;
}

void PackageWriter::setData(int exportRef, std::string_view properties, std::string_view classData) {
  UnrealBytes out;
  writeName(out.zeros(version.ue5 >= 1011 ? 1 : 0).raw(properties), "None");
  exports_[exportRef - 1].data = std::move(out.i32(0).raw(classData).data);
}

void PackageWriter::addRegistryObject(std::string_view path, std::string_view classPath, const Tags& tags) {
  if (version.minor == 0) classPath = classPath.substr(classPath.rfind('.') + 1);
  registry_.bytes.string(path).string(classPath).i32(tags.size());
  for (const auto& [key, value] : tags) registry_.bytes.string(key).string(value);
  ++registry_.count;
}

UnrealBytes PackageWriter::summary(const Layout& at) const {
  const std::int32_t ue4 = version.ue4, ue5 = version.ue5;
  UnrealBytes out;
  out.put(kMagic).i32(version.legacy).i32(864).i32(ue4);
  if (version.legacy <= -8) out.i32(ue5);
  out.i32(0);
  if (ue5 >= 1016) out.zeros(20).i32(at.data);
  out.customVersions(version);
  if (ue5 < 1016) out.i32(at.data);
  out.string(version.minor == 0 ? "None" : name_).put(flags).i32(names_.count).i32(at.names);
  if (ue5 >= 1008) out.i32(softPaths_.count).i32(at.softPaths);
  if (ue4 >= 516) out.string(optionalSections ? "0123456789ABCDEF0123456789ABCDEF" : "");
  if (ue4 >= 459) out.i32(optionalSections).i32(at.text);
  out.i32(exports_.size()).i32(at.exports).i32(imports_.count).i32(at.imports);
  if (ue5 >= 1015) out.i32(0).i32(at.depends).i32(0).i32(at.depends);
  if (ue5 >= 1014) out.i32(0);
  out.i32(at.depends).i32(softPackages_.count).i32(at.softPackages);
  if (ue4 >= 510) out.i32(at.searchable);
  out.i32(0).zeros(ue5 >= 1018 ? 8 : 0);  // thumbnails, type hierarchies
  out.zeros(ue5 < 1016 ? 16 : 0).zeros(ue4 >= 518 ? 16 : 0).zeros(ue4 == 518 || ue4 == 519 ? 16 : 0);
  out.i32(1).i32(exports_.size()).i32(names_.count);
  out.zeros(2 * 14);  // Engine versions of 0.0, as a source build writes them.
  out.zeros(16).zeros(version.legacy > -7 ? 4 : 0).i32(at.registry).i64(at.end).i32(at.worldTile).zeros(4);
  if (ue4 >= 507) out.i32(-1).i32(at.data);
  if (ue5 >= 1001) out.i32(names_.count);
  if (ue5 >= 1002) out.i64(at.end + sizeof kMagic);
  if (ue5 >= 1009) out.i32(0);
  return out;
}

UnrealBytes PackageWriter::exportTable(std::size_t dataOffset) const {
  const std::int32_t ue4 = version.ue4, ue5 = version.ue5;
  UnrealBytes out;
  for (const Export& each : exports_) {
    out.raw(each.head.data);
    ue4 >= 511 ? out.i64(each.data.size()).i64(dataOffset) : out.i32(each.data.size()).i32(dataOffset);
    out.zeros(12).zeros(ue5 < 1005 ? 16 : 0).zeros(ue5 >= 1006 ? 4 : 0).i32(0).i32(1);
    if (ue4 >= 485) out.i32(each.isAsset);
    if (ue5 >= 1003) out.i32(0);
    if (ue4 >= 507) out.i32(-1).zeros(16);
    if (ue5 >= 1010) out.zeros(16);
    dataOffset += each.data.size();
  }
  return out;
}

std::string PackageWriter::finish() const {
  // The summary and the export table are as large whatever offsets they hold, so they are filled in last.
  Layout at;
  UnrealBytes out = summary(at);
  const auto section = [&](std::string_view bytes) { return out.raw(bytes).data.size() - bytes.size(); };
  at.names = section(names_.bytes.data);
  at.softPaths = section(softPaths_.bytes.data);
  if (optionalSections) at.text = section(UnrealBytes().string("Signs").string("Welcome").zeros(8).data);
  at.imports = section(imports_.bytes.data);
  at.exports = section(exportTable(0).data);
  at.depends = section(std::string(4 * exports_.size(), '\0'));
  at.softPackages = section(softPackages_.bytes.data);
  if (optionalSections) at.searchable = section(UnrealBytes().i32(1).i32(-1).i32(1).zeros(8).data);
  at.registry = out.data.size();
  if (version.ue4 >= 521) out.i64(at.registry + 12 + registry_.bytes.data.size());
  out.i32(registry_.count).raw(registry_.bytes.data);
  if (version.ue4 >= 521) {
    std::string usedInGame(editorOnlyImports ? (imports_.count + 31) / 32 * 4 : 0, '\0');
    for (int i = 0; editorOnlyImports && i < imports_.count; ++i) {
      if (!editorOnlyImports->contains(-i - 1)) usedInGame[i / 8] = static_cast<char>(usedInGame[i / 8] | 1 << i % 8);
    }
    out.i32(editorOnlyImports ? imports_.count : 0).raw(usedInGame).zeros(version.ue5 >= 1013 ? 8 : 4);
  }
  if (!worldTile.empty()) at.worldTile = section(worldTile);
  at.data = out.data.size();
  for (const Export& each : exports_) out.raw(each.data);
  at.end = out.data.size();
  out.put(kMagic);
  if (version.ue5 >= 1002) out.zeros(44).put(kMagic);  // an empty trailer

  const std::string head = summary(at).data, table = exportTable(at.data).data;
  return std::move(out.data.replace(0, head.size(), head).replace(at.exports, table.size(), table));
}

}  // namespace worldcook::testing
