// Writes a package from its objects. unreal_files.h has the kinds of file that tests usually want.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/writers/unreal_bytes.h"

namespace worldcook::testing {

/// Refs are Unreal's: exports count up from 1, and imports down from -1.
class PackageWriter {
 public:
  using Tags = std::vector<std::pair<std::string, std::string>>;

  PackageWriter(std::string name, const UnrealVersion& version) : version(version), name_(std::move(name)) {}

  /// Imports `/Package`, `/Package.Asset` or `/Package.Asset:Inner.Most`, and its outers, once each. Empty gives 0.
  int importObject(std::string_view path);
  /// Imports an object whose outer may be an export, as a map imports its external actors.
  int importInside(int outer, std::string_view name);
  int addExport(int classRef, int outer, std::string_view name, bool isAsset = false, int super = 0);
  int addExport(std::string_view classPath, int outer, std::string_view name, bool isAsset = false) {
    return addExport(importObject(classPath), outer, name, isAsset);
  }
  /// `properties` are those of a PropertyWriter. An export has none until this is called.
  void setData(int exportRef, std::string_view properties, std::string_view classData = {});
  void addRegistryObject(std::string_view path, std::string_view classPath, const Tags& tags);

  void writeName(UnrealBytes& out, std::string_view name);
  void writeSoftPath(UnrealBytes& out, std::string_view path);

  std::string finish() const;

  const UnrealVersion version;
  std::uint32_t flags = 0;
  /// If set, the file says which imports the game uses: all but these.
  std::optional<std::set<int>> editorOnlyImports;
  /// Adds gatherable text and searchable names, which lie between the tables that readers need.
  bool optionalSections = false;
  std::string worldTile;  ///< The block that ends the header of a World Composition tile.

 private:
  struct Export {
    UnrealBytes head;  // Up to the size of its data.
    bool isAsset;
    std::string data;
  };
  struct Section {
    UnrealBytes bytes;
    int count = 0;
  };
  struct Layout;

  UnrealBytes summary(const Layout& layout) const;
  UnrealBytes exportTable(std::size_t dataOffset) const;

  std::string name_;
  Section names_, softPaths_, imports_, softPackages_, registry_;
  absl::flat_hash_map<std::string, int> nameIndices_, importRefs_;
  std::vector<Export> exports_;
};

}  // namespace worldcook::testing
