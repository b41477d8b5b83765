#include "formats/unreal/package/package_summary.h"

#include "formats/core/file_parts.h"
#include "formats/level/lfs_pointer.h"

namespace worldcook::unreal {
namespace {

constexpr std::uint32_t kMagic = 0x9E2A83C1;
constexpr std::uint32_t kCookedFlag = 0x80000000;
constexpr std::int32_t kOldestLegacy = -3, kOldestUe4 = 384, kNewestLegacy = -9, kNewestUe4 = 522, kNewestUe5 = 1018;

[[noreturn]] void throwCooked() {
  throw InputError("this is a cooked package; use the file that the editor saved in the project's Content folder");
}

[[noreturn]] void throwTooNew(std::string_view what, std::int32_t version) {
  throw InputError("saved by a newer engine than 5." + std::to_string(kNewestEngine) + " (" + std::string(what) + " " +
                   std::to_string(version) + "); update worldcook");
}

[[noreturn]] void throwTooOld() {
  throw InputError("too old: saved before Unreal Engine 4.5; resave it in a newer editor");
}

void requireMagic(std::string_view bytes) {
  if (startsLikePackage(bytes)) return;
  if (bytes.empty()) throw InputError("the file is empty; restore it from version control");
  if (isLfsPointer(bytes)) throw InputError("this is a Git LFS pointer, not the package; run `git lfs pull`");
  if (!bytesOf(kMagic).starts_with(bytes))
    throw InputError("not an Unreal package as the editor saves them; restore the file from version control");
}

void readFileVersions(ByteReader& in, PackageVersions& versions) {
  versions.legacy = in.read<std::int32_t>();
  if (versions.legacy < kNewestLegacy) throwTooNew("file version", versions.legacy);
  if (versions.legacy > kOldestLegacy) throwTooOld();
  if (versions.legacy != -4) in.skip(4);  // UE3 version
  versions.ue4 = in.read<std::int32_t>();
  if (versions.legacy <= -8) versions.ue5 = in.read<std::int32_t>();
  in.skip(4);  // licensee version
  if (versions.ue4 == 0) throwCooked();
  if (versions.ue4 < kOldestUe4) throwTooOld();
  if (versions.ue4 > kNewestUe4) throwTooNew("object version", versions.ue4);
  if (versions.ue5 > kNewestUe5) throwTooNew("object version", versions.ue5);
}

void readTables(ByteReader& in, PackageSummary& summary) {
  const std::int32_t ue4 = summary.versions.ue4, ue5 = summary.versions.ue5;
  summary.names = in.read<Table>();
  if (ue5 >= 1008) summary.softPaths = in.read<Table>();
  if (ue4 >= 516) readText(in);            // localization id
  if (ue4 >= 459) in.skip(sizeof(Table));  // gatherable text
  summary.exports = in.read<Table>();
  summary.imports = in.read<Table>();
  if (ue5 >= 1015) in.skip(2 * sizeof(Table));  // cell exports and imports
  in.skip(ue5 >= 1014 ? 8 : 4);                 // metadata, depends
  summary.softPackages = in.read<Table>();
  in.skip(ue4 >= 510 ? 8 : 4);              // searchable names, thumbnails
  if (ue5 >= 1018) in.skip(sizeof(Table));  // import type hierarchies
}

void skipProvenance(ByteReader& in, const PackageVersions& versions) {
  const int guids = (versions.ue5 < 1016) + (versions.ue4 >= 518) + (versions.ue4 == 518 || versions.ue4 == 519);
  in.skip(guids * sizeof(Guid));
  in.skip(in.readCount(8) * 8);  // generations
  for (int engineVersion = 0; engineVersion < (versions.ue4 >= 444 ? 2 : 1); ++engineVersion) {
    in.skip(10);
    readText(in);
  }
  in.skip(4);                                        // compression flags
  if (in.read<std::uint32_t>() != 0) throwCooked();  // compressed chunks
  in.skip(4);                                        // package source
  for (std::size_t packages = in.readCount(4); packages > 0; --packages) readText(in);
  if (versions.legacy > -7) in.skip(4);  // texture allocations
}

// The magic comes again after the exports and bulk data, and once more at the end of a trailer.
void requireWhole(std::string_view bytes, const PackageSummary& summary, std::int64_t trailerOffset) {
  // Previews of 5.0 wrote a shorter one.
  const std::uint64_t emptyTrailerBytes = summary.versions.ue5 == 1002 ? 12 : 48;
  const bool hasTrailer = trailerOffset <= 0 || trailerOffset + emptyTrailerBytes <= bytes.size();
  if (summary.exportsEnd > bytes.size() - sizeof kMagic || !hasTrailer || !bytes.ends_with(bytesOf(kMagic))) {
    throw InputError("truncated: the package does not end after the " + std::to_string(bytes.size()) +
                     " bytes that are there; restore the file from version control");
  }
}

}  // namespace

bool startsLikePackage(std::string_view bytes) {
  return bytes.starts_with(bytesOf(kMagic));
}

PackageSummary readSummary(std::string_view bytes) {
  requireMagic(bytes);
  ByteReader in(bytes.substr(0, kHeadBytes));
  in.skip(sizeof kMagic);
  PackageSummary summary;
  const PackageVersions& versions = summary.versions;
  readFileVersions(in, summary.versions);
  if (versions.ue5 >= 1016) {
    in.skip(20);  // saved hash
    summary.headerSize = in.read<std::uint32_t>();
  }
  summary.versions.custom = readCustomVersions(in, versions.legacy > -6);
  if (versions.ue5 < 1016) summary.headerSize = in.read<std::uint32_t>();
  summary.packageName = readText(in);
  summary.flags = in.read<std::uint32_t>();
  if ((summary.flags & kCookedFlag) != 0) throwCooked();
  readTables(in, summary);
  skipProvenance(in, versions);
  summary.registryOffset = in.read<std::uint32_t>();
  summary.exportsEnd = in.read<std::uint64_t>();
  summary.worldTileOffset = in.read<std::uint32_t>();
  in.skip(in.readCount(4) * 4);                     // chunk ids
  if (versions.ue4 >= 507) in.skip(sizeof(Table));  // preload dependencies
  if (versions.ue5 >= 1001) in.skip(4);             // names used by export data
  requireWhole(bytes, summary, versions.ue5 >= 1002 ? in.read<std::int64_t>() : -1);
  return summary;
}

std::optional<Text> RegistryObject::value(std::string_view key) const {
  for (ByteReader in(values); in.remaining() > 0;) {
    const Text found = readText(in), text = readText(in);
    if (found == key) return text;
  }
  return std::nullopt;
}

bool RegistryObject::isOfClass(std::string_view name) const {
  return shortName(className.bytes()) == name;
}

RegistryReader::RegistryReader(std::string_view bytes, const PackageSummary& summary)
    : bytes_(bytes), in_(bytes.substr(0, summary.headerSize)) {
  if (summary.registryOffset == 0) return;
  in_.seek(summary.registryOffset);
  if (summary.versions.ue4 >= 521) in_.skip(8);  // dependency data offset
  left_ = in_.readCount(12);
}

std::optional<RegistryObject> RegistryReader::next() {
  if (left_ == 0) return std::nullopt;
  --left_;
  RegistryObject object{readText(in_), readText(in_)};
  const std::size_t valueCount = in_.readCount(8), begin = in_.position();
  for (std::size_t i = 0; i < 2 * valueCount; ++i) readText(in_);
  object.values = bytes_.substr(begin, in_.position() - begin);
  return object;
}

std::string readRedirection(std::string_view bytes, const PackageSummary& summary) {
  std::string destination;
  for (RegistryReader registry(bytes, summary); const auto object = registry.next();) {
    if (!object->isOfClass("ObjectRedirector")) return {};
    // The form is Class'/New/Path.Asset', or Class /New/Path.Asset, and the class may itself be a path.
    const std::string target = object->value("DestinationObject").value_or(Text{}).str();
    const std::size_t classEnd = target.find_first_of("' ");
    if (destination.empty() && classEnd != std::string::npos)
      destination = packageOf(std::string_view(target).substr(classEnd + 1));
  }
  return destination;
}

}  // namespace worldcook::unreal
