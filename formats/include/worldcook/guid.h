#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace worldcook {

/// An actor's identity: four words, as in Unreal. All zero means none.
struct Guid {
  std::array<std::uint32_t, 4> words{};

  explicit operator bool() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
  auto operator<=>(const Guid&) const = default;
};

/// 32 upper-case hexadecimal digits, as the editor prints them.
std::string toString(const Guid& guid);
/// Reads 32 hexadecimal digits, with or without hyphens and braces.
std::optional<Guid> parseGuid(std::string_view text);

/// The identity that `inner` has inside the level instance `container`. It is the same in every cook.
Guid combine(const Guid& container, const Guid& inner);

}  // namespace worldcook

template <>
struct std::hash<worldcook::Guid> {
  std::size_t operator()(const worldcook::Guid& guid) const noexcept;
};
