#include "formats/unreal/package/package.h"

#include "formats/core/limits.h"

namespace worldcook::unreal {
namespace {

// Unreal's own limit, as UTF-16. It keeps what is made from a table in proportion to the file.
constexpr std::uint32_t kMaxNameBytes = 2048;

std::size_t importEntryBytes(const PackageVersions& v) {
  return 28 + 8 * (v.ue4 >= 520) + 4 * (v.ue5 >= 1003);
}

// From the end of an export's data offset to its "is asset" flag.
std::size_t exportFlagBytes(const PackageVersions& v) {
  return 20 + 16 * (v.ue5 < 1005) + 4 * (v.ue5 >= 1006);
}

std::size_t exportEntryBytes(const PackageVersions& v) {
  return 32 + 4 * (v.ue4 >= 508) + 8 * (v.ue4 >= 511) + exportFlagBytes(v) + 4 * (v.ue4 >= 485) + 4 * (v.ue5 >= 1003) +
         20 * (v.ue4 >= 507) + 16 * (v.ue5 >= 1010);
}

// Checks that the table's entries, of at least `entryBytes` each, can lie in the file.
std::string_view tableStart(std::string_view bytes, Table table, std::size_t entryBytes) {
  if (table.count == 0) return {};
  if (table.offset + std::uint64_t{table.count} * entryBytes > bytes.size()) throwDamaged("a table runs past the end");
  return bytes.substr(table.offset);
}

Text limited(Text name) {
  if (name.size > kMaxNameBytes) throwDamaged("a name is longer than Unreal allows");
  return name;
}

[[noreturn]] void throwOuterLoop() {
  throwDamaged("objects lie inside one another more than " + std::to_string(kMaxNesting) + " deep");
}

}  // namespace

void Name::appendTo(std::string& utf8) const {
  stem.appendTo(utf8);
  if (number != 0) utf8.append("_").append(std::to_string(number - 1));
}

std::string Name::str() const {
  std::string text;
  if (*this != "None") appendTo(text);
  return text;
}

std::string SoftPath::str() const {
  std::string text = package.str();
  if (text.empty()) return text;
  if (const std::string assetName = asset.str(); !assetName.empty()) text += '.' + assetName;
  if (!subPath.empty()) text += ':' + subPath.str();
  return text;
}

Package::Package(std::string_view bytes, Fetch fetch)
    : bytes_(bytes),
      summary_(readSummary(bytes)),
      fetch_(std::move(fetch)),
      importBytes_(importEntryBytes(summary_.versions)),
      exportBytes_(exportEntryBytes(summary_.versions)),
      imports_(tableStart(header(), summary_.imports, importBytes_)),
      exports_(tableStart(header(), summary_.exports, exportBytes_)) {
  if (fetch_) fetch_(header());
  const std::size_t hashBytes = summary_.versions.ue4 >= 504 ? 4 : 0;
  ByteReader in(tableStart(header(), summary_.names, 4 + hashBytes));
  names_.resize(summary_.names.count);
  for (Text& name : names_) {
    name = limited(readText(in));
    in.skip(hashBytes);
  }
}

ByteReader Package::entry(Ref ref) const {
  if (ref == 0 || ref > exportCount() || ref < -importCount()) throwDamaged("an object is not in the package's tables");
  return ByteReader(ref > 0 ? std::string_view(exports_.data() + (ref - 1) * exportBytes_, exportBytes_)
                            : std::string_view(imports_.data() + (-ref - 1) * importBytes_, importBytes_));
}

Ref Package::outer(Ref ref) const {
  ByteReader in = entry(ref);
  in.skip(ref < 0 ? 16 : versions().ue4 >= 508 ? 12 : 8);
  return in.read<Ref>();
}

Name Package::name(Ref ref) const {
  ByteReader in = entry(ref);
  in.skip(ref < 0 ? 20 : versions().ue4 >= 508 ? 16 : 12);
  return readName(in);
}

Object Package::object(Ref ref) const {
  ByteReader in = entry(ref);
  const PackageVersions& v = versions();
  Object object;
  if (ref < 0) {
    in.skip(16);  // the class and its package
  } else {
    object.classRef = in.read<Ref>();
    object.super = in.read<Ref>();
    if (v.ue4 >= 508) in.skip(4);  // template
  }
  object.outer = in.read<Ref>();
  object.name = readName(in);
  if (ref < 0) return object;

  in.skip(4);  // object flags
  const auto readSize = [&] { return v.ue4 >= 511 ? in.read<std::uint64_t>() : in.read<std::uint32_t>(); };
  const std::uint64_t size = readSize(), offset = readSize();
  if (size > 0) {
    if (offset < summary_.headerSize || offset > summary_.exportsEnd || size > summary_.exportsEnd - offset)
      throwDamaged("an object's data lies outside the package");
    object.data = bytes_.substr(offset, size);
  }
  in.skip(4);  // forced export
  object.notForClient = readBool32(in);
  in.skip(exportFlagBytes(v) - 8);
  object.isAsset = v.ue4 >= 485 && readBool32(in);
  return object;
}

std::string_view Package::dataOf(Ref exportRef) const {
  const std::string_view data = object(exportRef).data;
  if (fetch_) fetch_(data);
  return data;
}

std::string Package::path(Ref ref) const {
  absl::InlinedVector<Name, 8> names;
  for (; ref != 0; ref = outer(ref)) {
    if (names.size() == kMaxNesting) throwOuterLoop();
    names.push_back(name(ref));
    if (ref > 0 && outer(ref) == 0) names.push_back({limited(summary_.packageName)});
  }
  std::string text;
  for (std::size_t depth = 0; depth < names.size(); ++depth) {
    const Name& part = names[names.size() - 1 - depth];
    if (depth == 0 && part == "None") continue;
    if (!text.empty()) text += depth == 2 ? ':' : '.';
    part.appendTo(text);
    if (text.size() > 2 * kMaxNameBytes) throwDamaged("an object's path is longer than Unreal allows");
  }
  return text;
}

Ref Package::outermost(Ref ref) const {
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    const Ref next = outer(ref);
    if (next == 0) return ref;
    ref = next;
  }
  throwOuterLoop();
}

Name Package::className(Ref exportRef) const {
  const Ref classRef = exportRef < 0 ? 0 : entry(exportRef).read<Ref>();
  return classRef == 0 ? Name{} : name(classRef);
}

Name Package::importClassName(Ref importRef) const {
  ByteReader in = entry(importRef);
  in.skip(8);  // the class's package
  return readName(in);
}

bool Package::hasName(std::string_view name) const {
  return std::any_of(names_.begin(), names_.end(), [&](const Text& known) { return known == name; });
}

Ref Package::findExport(std::string_view ofClass, Ref inOuter) const {
  for (Ref ref = 1; ref <= exportCount(); ++ref) {
    if (outer(ref) == inOuter && className(ref) == ofClass) return ref;
  }
  return 0;
}

std::vector<Ref> Package::ownedExports(Ref owner) const {
  std::vector<Ref> owned;
  for (Ref ref = 1; ref <= exportCount(); ++ref) {
    Ref holder = ref;
    for (int depth = 0; holder > 0 && holder != owner; holder = outer(holder)) {
      if (++depth > kMaxNesting) throwOuterLoop();
    }
    if (holder == owner) owned.push_back(ref);
  }
  return owned;
}

SoftPath Package::readWholeSoftPath(ByteReader& in) const {
  if (versions().ue4 < 514) return {{readText(in)}};
  SoftPath path{readName(in)};
  if (versions().ue5 >= 1007) path.asset = readName(in);
  path.subPath = limited(readSubPath(in, versions().custom.fortnite));
  return path;
}

SoftPath Package::readSoftPath(ByteReader& in) const {
  if (summary_.softPaths.count == 0) return readWholeSoftPath(in);
  if (softPaths_.empty()) {
    std::vector<SoftPath> paths;
    ByteReader list(tableStart(header(), summary_.softPaths, 20));
    while (paths.size() < summary_.softPaths.count) paths.push_back(readWholeSoftPath(list));
    softPaths_ = std::move(paths);
  }
  const auto index = in.read<std::uint32_t>();
  if (index >= softPaths_.size()) throwDamaged("a soft path is not in the package's list");
  return softPaths_[index];
}

Name Package::readSoftPackage(ByteReader& in) const {
  return versions().ue4 < 514 ? Name{readText(in)} : readName(in);
}

}  // namespace worldcook::unreal
