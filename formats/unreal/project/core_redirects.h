// Renames that a project records in `[CoreRedirects]`, and not with redirector assets.
#pragma once

#include <map>

#include "formats/core/archive.h"

namespace worldcook::unreal {

struct CoreRedirect {
  std::string oldName, newName;
  bool ofPackage = false;    ///< Otherwise of a class or another object.
  bool matchesPart = false;  ///< The old name is replaced wherever it occurs.
};

WORLDCOOK_FIELDS(CoreRedirect, oldName, newName, ofPackage, matchesPart);

/// Of two rules for one name the first holds, and chains are not followed.
class CoreRedirects {
 public:
  explicit CoreRedirects(const std::vector<CoreRedirect>& rules);

  /// The new name of a package, or the same.
  std::string ofPackage(std::string_view package) const;
  /// The new name of `/Package.Class`, or of a bare class name, or the same.
  std::string ofClass(std::string_view classPath) const;

 private:
  std::map<std::string, std::string> packages_, objects_;  // By the old name in lower case.
  std::vector<CoreRedirect> partial_;
};

}  // namespace worldcook::unreal
