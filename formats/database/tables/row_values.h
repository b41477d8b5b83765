// How rows and views spell our values.
#pragma once

#include <array>
#include <span>
#include <string>

#include "formats/database/sqlite.h"
#include "worldcook/cell_index.h"
#include "worldcook/guid.h"

namespace worldcook {

/// The bytes of a blob whose hex() is the guid as the editor prints it.
std::array<char, 16> guidBlob(const Guid& guid);

/// The names of a set of layers, sorted and joined by commas.
std::string layerNames(std::span<const DataLayer> layers, std::span<const std::uint32_t> set);

inline std::string layerNames(const CellIndex& index, std::uint32_t layerSet) {
  return layerNames(index.layers, index.layerSets[layerSet]);
}

inline SqlValue nullIfEmpty(std::string_view text) {
  return text.empty() ? SqlValue() : SqlValue(text);
}

/// For an index that is all ones where there is none.
inline SqlValue nullIfNone(std::uint32_t index) {
  return index == ~0U ? SqlValue() : SqlValue(index);
}

/// The names of a box's columns, in the order that rowOf() gives them.
constexpr std::array<std::string_view, 6> kBoxColumns = {"min_x", "min_y", "min_z", "max_x", "max_y", "max_z"};

template <class T>
constexpr std::size_t kColumnsOf = std::is_same_v<T, Box>    ? kBoxColumns.size()
                                   : std::is_same_v<T, Vec3> ? 3
                                                             : 1;

template <class T>
void putColumns(const T& value, SqlValue*& next) {
  if constexpr (std::is_same_v<T, Vec3>) {
    for (const double part : {value.x, value.y, value.z}) *next++ = part;
  } else if constexpr (!std::is_same_v<T, Box>) {
    *next++ = value;
  } else if (value.empty()) {
    next += kBoxColumns.size();
  } else {
    putColumns(value.min, next);
    putColumns(value.max, next);
  }
}

/// A point takes three columns. A box takes six, which are null if it is empty. Text is borrowed.
template <class... Values>
auto rowOf(const Values&... values) {
  std::array<SqlValue, (kColumnsOf<Values> + ...)> row;
  SqlValue* next = row.data();
  (putColumns(values, next), ...);
  return row;
}

}  // namespace worldcook
