#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace worldcook {

/// What a travel inherits from the last one.
enum class TravelType : std::uint8_t {
  Absolute,  ///< Nothing.
  Partial,   ///< The options.
  Relative,  ///< Everything.
};

/// `[protocol://][host[:port]/]map[?option[=value]]...[#portal]`
struct Url {
  static constexpr std::uint16_t kDefaultPort = 7777;

  std::string protocol, host;
  std::uint16_t port = kDefaultPort;
  std::string map;
  std::vector<std::string> options;  ///< Each is `name` or `name=value`. Names match in any case.
  std::string portal;

  /// Empty for an option that has no value.
  std::optional<std::string_view> option(std::string_view name) const;
  void removeOption(std::string_view name);
  bool operator==(const Url&) const = default;
};

/// Lays `text` over `base`. Without a protocol, what stands before the first slash is a host only if it is `localhost`,
/// has a port, or has a dot between two other characters; `./maps.v2/Cave` is a map. Gives nothing for a bad port.
std::optional<Url> resolveUrl(const Url& base, std::string_view text, TravelType type);
std::string toString(const Url& url);

}  // namespace worldcook
