#pragma once

#include <string_view>

namespace worldcook {

/// Whether a file that starts like this is what Git LFS leaves in place of one that has not been pulled.
inline bool isLfsPointer(std::string_view start) {
  if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
  return start.starts_with("version https://git-lfs") || start.starts_with("version https://hawser");
}

}  // namespace worldcook
