// Which packages a package, or an actor in it, refers to, and how.
#pragma once

#include <string>
#include <vector>

#include "formats/level/level.h"
#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

/// Which of a package's imports the game uses. The others are for the editor.
class ImportUses {
 public:
  explicit ImportUses(const Package& package);

  ReferenceType typeOf(Ref importRef) const;

 private:
  const Package& package_;
  std::string_view bits_;  // Empty where they say nothing.
};

/// Gathers references. Reusing one saves allocations.
class AssetList {
 public:
  /// Takes a package's name or an object's path. Code, and the packages of actors and folders, are left out.
  void add(const Name& path, ReferenceType type);
  /// Adds the package that holds an import.
  void addImport(const Package& package, const ImportUses& uses, Ref importRef);
  /// Adds all that the package's header lists.
  void addAll(const Package& package, ReferenceType ofSoftReferences = ReferenceType::Soft);
  /// Replaces `assets` with what was added, except `ownLevel`, and empties this list. The strongest type counts.
  void moveTo(AssetReferences& assets, std::string_view ownLevel);
  void clear();

 private:
  struct Entry {
    std::size_t begin, end;  // In names_.
    ReferenceType type;
    bool isMap;
  };

  std::string names_;
  std::vector<Entry> entries_;
};

}  // namespace worldcook::unreal
