// Saves and loads plain structs, which take part through WORLDCOOK_FIELDS.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "formats/core/bytes.h"
#include "formats/core/hash.h"
#include "formats/core/strings.h"
#include "worldcook/geometry.h"
#include "worldcook/guid.h"

/// Lists all members of a struct, in order. Leaving one out does not compile, so no cache can miss a new member.
#define WORLDCOOK_FIELDS(Struct, ...)                    \
  auto fieldsOf(::worldcook::Like<Struct> auto& whole) { \
    auto& [__VA_ARGS__] = whole;                         \
    return std::tie(__VA_ARGS__);                        \
  }                                                      \
  static_assert(std::is_aggregate_v<Struct>)

namespace worldcook {

template <class T, class Struct>
concept Like = std::same_as<std::remove_const_t<T>, Struct>;

/// Types with no padding, for which any bytes are a value.
template <class T>
concept SavedAsBytes =
    (std::is_arithmetic_v<T> && !Like<T, bool>) || std::is_enum_v<T> || Like<T, Guid> || Like<T, Vec3> ||
    Like<T, Quat> || Like<T, Rotator> || Like<T, Transform> || Like<T, Box> || Like<T, Hash128>;

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <class... Arguments, template <class...> class Template>
inline constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class T>
void save(ByteWriter& out, const T& value) {
  if constexpr (SavedAsBytes<T> || Like<T, bool>) {
    out.write(value);
  } else if constexpr (Like<T, std::string> || Like<T, std::string_view>) {
    out.writeSized(value);
  } else if constexpr (Like<T, StringList>) {
    out.writeSized(value.view().packed());
  } else if constexpr (kIsA<T, std::vector>) {
    out.writeCount(value.size());
    for (const auto& item : value) save(out, item);
  } else if constexpr (kIsA<T, std::optional>) {
    out.write(value.has_value());
    if (value) save(out, *value);
  } else {
    std::apply([&](const auto&... field) { (save(out, field), ...); }, fieldsOf(value));
  }
}

/// A loaded std::string_view points into the reader's bytes.
template <class T>
void load(ByteReader& in, T& value) {
  if constexpr (SavedAsBytes<T>) {
    value = in.read<T>();
  } else if constexpr (Like<T, bool>) {
    value = in.read<std::uint8_t>() != 0;
  } else if constexpr (Like<T, std::string> || Like<T, std::string_view>) {
    value = in.readSized();
  } else if constexpr (Like<T, StringList>) {
    value = StringList(StringListView(in.readSized()));
  } else if constexpr (kIsA<T, std::vector>) {
    const std::size_t count = in.readCount(1);
    value.clear();
    value.reserve(std::min(count, in.remaining() / sizeof(typename T::value_type)));
    for (std::size_t i = 0; i < count; ++i) load(in, value.emplace_back());
  } else if constexpr (kIsA<T, std::optional>) {
    value.reset();
    if (in.read<std::uint8_t>() != 0) load(in, value.emplace());
  } else {
    std::apply([&](auto&... field) { (load(in, field), ...); }, fieldsOf(value));
  }
}

template <class T>
std::string saveToString(const T& value) {
  std::string bytes;
  ByteWriter out(bytes);
  save(out, value);
  return bytes;
}

template <class T>
T loadFromString(std::string_view bytes) {
  T value{};
  ByteReader in(bytes);
  load(in, value);
  return value;
}

/// Gives each unset optional of `value`, at any depth, the one in `archetype`. Other members stay.
template <class T>
void inheritUnset(T& value, const T& archetype) {
  if constexpr (kIsA<T, std::optional>) {
    if (!value) value = archetype;
  } else if constexpr (requires { fieldsOf(value); }) {
    const auto inheritEach = [&](auto&... own) {
      std::apply([&](const auto&... inherited) { (inheritUnset(own, inherited), ...); }, fieldsOf(archetype));
    };
    std::apply(inheritEach, fieldsOf(value));
  }
}

}  // namespace worldcook
