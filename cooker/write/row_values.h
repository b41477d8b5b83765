#pragma once

#include <array>
#include <span>

#include "cooker/system/arena.h"
#include "formats/database/sqlite.h"
#include "worldcook/geometry.h"
#include "worldcook/guid.h"

namespace worldcook {

/// A blob whose hex() is the guid as the editor prints it.
inline SqlValue guidValue(const Guid& guid, Arena& memory) {
  char* bytes = memory.allocate(16);
  for (int i = 0; i < 16; ++i) bytes[i] = static_cast<char>(guid.words[i / 4] >> (24 - i % 4 * 8));
  return SqlValue::blob({bytes, 16});
}

/// Minimum, then maximum; nulls for an empty box.
inline std::array<SqlValue, 6> boxValues(const Box& box) {
  if (box.empty()) return {};
  return {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z};
}

inline SqlValue nullIfEmpty(std::string_view text) {
  return text.empty() ? SqlValue() : SqlValue(text);
}

/// For an index that is all ones where there is none.
inline SqlValue nullIfNone(std::uint32_t index) {
  return index == ~0U ? SqlValue() : SqlValue(index);
}

}  // namespace worldcook
