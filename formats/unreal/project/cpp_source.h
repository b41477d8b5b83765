// What a project's C++ file shows of its actor classes' defaults. No package holds those.
#pragma once

#include "formats/core/archive.h"

namespace worldcook::unreal {

struct CppClass {
  std::string name, parent;  ///< As Unreal calls them, without the leading `A`.
};

/// For each group of defaults, a member that the file mentions and that could change them; or empty.
struct MentionedMembers {
  std::string streaming, editorOnly, mainWorldOnly;
};

struct CppSource {
  std::vector<CppClass> declared;
  std::vector<std::string> implemented;  ///< Classes of which it defines some member.
  MentionedMembers mentioned;
};

WORLDCOOK_FIELDS(CppClass, name, parent);
WORLDCOOK_FIELDS(MentionedMembers, streaming, editorOnly, mainWorldOnly);
WORLDCOOK_FIELDS(CppSource, declared, implemented, mentioned);

/// Looks at words alone, without a preprocessor. Comments and strings do not count.
CppSource readCppSource(std::string_view bytes);

}  // namespace worldcook::unreal
