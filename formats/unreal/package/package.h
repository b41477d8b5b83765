// A package's tables of names, imports and exports. Bad bytes throw InputError, from any call.
#pragma once

#include <absl/container/inlined_vector.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/core/file_parts.h"
#include "formats/core/names.h"
#include "formats/unreal/package/package_summary.h"

namespace worldcook::unreal {

/// 0 is null, k is export k - 1, and -k is import k - 1.
using Ref = std::int32_t;

struct Name {
  Text stem;
  std::uint32_t number = 0;  ///< If not 0, the name ends in `_` and one less than this.

  /// Ignores case, as Unreal does. `ascii` must not end in a number.
  bool operator==(std::string_view ascii) const {
    return stem.size == ascii.size() && number == 0 && (stem == ascii || sameName(stem.bytes(), ascii));
  }
  void appendTo(std::string& utf8) const;
  /// Empty for `None`.
  std::string str() const;
};

/// An entry of the import table or the export table.
struct Object {
  Name name;
  Ref outer = 0;

  // Exports only.
  Ref classRef = 0;
  Ref super = 0;  ///< A class's parent.
  bool isAsset = false, notForClient = false;
  std::string_view data;
};

struct SoftPath {
  Name package;  ///< Before 5.1 this holds `/Package.Asset`, and `asset` is empty.
  Name asset;
  Text subPath;

  /// `/Package.Asset:SubPath`, or empty.
  std::string str() const;
};

/// A view of a package's bytes, which must outlive it. Entries are decoded when asked for, so opening one is cheap.
/// It is for one thread at a time.
class Package {
 public:
  /// With `fetch`, only what readSummary() needs has to be there.
  explicit Package(std::string_view bytes, Fetch fetch = {});
  Package(const Package&) = delete;

  std::string_view bytes() const { return bytes_; }
  std::string_view header() const { return bytes_.substr(0, summary_.headerSize); }
  const PackageSummary& summary() const { return summary_; }
  const PackageVersions& versions() const { return summary_.versions; }

  /// The exports are the refs from 1 to this, and the imports those from -1 to minus importCount().
  Ref exportCount() const { return static_cast<Ref>(summary_.exports.count); }
  Ref importCount() const { return static_cast<Ref>(summary_.imports.count); }
  Object object(Ref ref) const;
  /// An export's data, fetched if need be.
  std::string_view dataOf(Ref exportRef) const;
  /// These two are the same as in object(ref), but quicker.
  Ref outer(Ref ref) const;
  Name name(Ref ref) const;

  /// `/Game/Maps/M.M:PersistentLevel.Door`, or empty for null. Up to 5.0 a file does not state its own name, so the
  /// paths of its exports start at the asset.
  std::string path(Ref ref) const;
  /// The last of an object's chain of outers. For an import that is its package.
  Ref outermost(Ref ref) const;
  /// The short name of an export's class.
  Name className(Ref exportRef) const;
  /// The short name of an import's class.
  Name importClassName(Ref importRef) const;
  /// Whether the name table has this name. If not, no export has such a property.
  bool hasName(std::string_view name) const;
  /// The first export that has this class and outer, or null.
  Ref findExport(std::string_view ofClass, Ref inOuter) const;
  /// An export and those whose chain of outers reaches it, in the table's order.
  std::vector<Ref> ownedExports(Ref owner) const;

  Name readName(ByteReader& in) const {
    const auto stored = in.read<std::array<std::uint32_t, 2>>();
    if (stored[0] >= names_.size()) throwDamaged("a name is not in the name table");
    return {names_[stored[0]], stored[1]};
  }
  /// A soft object path as export data holds it.
  SoftPath readSoftPath(ByteReader& in) const;
  /// The next entry of the list at PackageSummary::softPackages.
  Name readSoftPackage(ByteReader& in) const;

 private:
  ByteReader entry(Ref ref) const;
  SoftPath readWholeSoftPath(ByteReader& in) const;

  std::string_view bytes_;
  PackageSummary summary_;
  Fetch fetch_;
  std::size_t importBytes_, exportBytes_;
  std::string_view imports_, exports_;
  absl::InlinedVector<Text, 128> names_;
  mutable std::vector<SoftPath> softPaths_;  // Read on first use.
};

}  // namespace worldcook::unreal
