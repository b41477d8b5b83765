// The start of a package, and its asset registry section. Neither needs the package's tables.
#pragma once

#include <optional>
#include <string_view>

#include "formats/unreal/package/text.h"
#include "formats/unreal/package/versions.h"

namespace worldcook::unreal {

struct Table {
  std::uint32_t count = 0, offset = 0;
};

struct PackageSummary {
  PackageVersions versions;
  Text packageName;  ///< `None` up to 5.0.
  std::uint32_t headerSize = 0;
  Table names, softPaths, exports, imports, softPackages;
  std::uint32_t flags = 0;
  std::uint32_t registryOffset = 0, worldTileOffset = 0;
  std::uint64_t exportsEnd = 0;
};

bool startsLikePackage(std::string_view bytes);
/// Throws InputError, with the cause and the remedy, for anything but a whole uncooked package of a known version.
/// It looks only at the file's head and tail.
PackageSummary readSummary(std::string_view bytes);

struct RegistryObject {
  Text path;       ///< An external actor's full path, or an asset's name.
  Text className;  ///< A short name up to 5.0, then a path.
  std::string_view values;

  std::optional<Text> value(std::string_view key) const;
  bool isOfClass(std::string_view name) const;
};

/// Gives the objects of the asset registry section in turn.
class RegistryReader {
 public:
  RegistryReader(std::string_view bytes, const PackageSummary& summary);
  std::optional<RegistryObject> next();

 private:
  std::string_view bytes_;
  ByteReader in_;
  std::size_t left_ = 0;
};

/// The package that a file points to if it holds nothing but redirectors; otherwise empty.
std::string readRedirection(std::string_view bytes, const PackageSummary& summary);

}  // namespace worldcook::unreal
