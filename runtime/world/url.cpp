#include "worldcook/url.h"

#include <charconv>
#include <utility>

#include "formats/core/names.h"

namespace worldcook {
namespace {

std::string_view nameOf(std::string_view option) {
  return option.substr(0, option.find('='));
}

// Takes the text up to the next `?` or `#`.
std::string_view takePart(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find_first_of("?#"));
  text.remove_prefix(part.size());
  return part;
}

bool looksLikeHost(std::string_view text) {
  const auto inside = [&](char c) { return text.find(c) != text.npos && text.front() != c && text.back() != c; };
  return inside('.') || inside(':') || sameName(text, "localhost");
}

bool readHost(std::string_view text, Url& url) {
  const std::size_t colon = text.rfind(':');
  const bool hasPort = colon != text.npos && !text.ends_with(']');
  url.host = hasPort ? text.substr(0, colon) : text;
  url.port = Url::kDefaultPort;
  if (!hasPort) return true;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, url.port);
  return error == std::errc() && stop == end;
}

}  // namespace

std::optional<std::string_view> Url::option(std::string_view name) const {
  for (const std::string_view entry : options) {
    if (sameName(nameOf(entry), name)) return entry.substr(std::min(entry.size(), name.size() + 1));
  }
  return std::nullopt;
}

void Url::removeOption(std::string_view name) {
  std::erase_if(options, [&](const std::string& entry) { return sameName(nameOf(entry), name); });
}

std::optional<Url> resolveUrl(const Url& base, std::string_view text, TravelType type) {
  Url url = type == TravelType::Relative ? base : Url{};
  if (type == TravelType::Partial) url.options = base.options;

  std::string_view place = takePart(text);
  const std::size_t protocolEnd = place.find("://");
  if (protocolEnd != place.npos) {
    url.protocol = place.substr(0, protocolEnd);
    place.remove_prefix(protocolEnd + 3);
  }
  const std::string_view first = place.substr(0, place.find('/'));
  if (protocolEnd != place.npos || (first.size() < place.size() && looksLikeHost(first))) {
    if (!readHost(first, url)) return std::nullopt;
    place.remove_prefix(std::min(place.size(), first.size() + 1));
  }
  if (!place.empty()) url.map = place;

  while (!text.empty()) {
    const char mark = text.front();
    text.remove_prefix(1);
    const std::string_view part = takePart(text);
    if (mark == '#') {
      url.portal = part;
    } else if (!part.empty()) {
      const auto old = std::ranges::find_if(url.options, [&](auto& o) { return sameName(nameOf(o), nameOf(part)); });
      (old == url.options.end() ? url.options.emplace_back() : *old) = part;
    }
  }
  return url;
}

std::string toString(const Url& url) {
  std::string text = url.protocol.empty() ? "" : url.protocol + "://";
  if (!url.host.empty() || !url.protocol.empty()) {
    text += url.host + (url.port == Url::kDefaultPort ? "" : ":" + std::to_string(url.port)) + "/";
  }
  text += url.map;
  for (const std::string& option : url.options) text += "?" + option;
  return url.portal.empty() ? text : text + "#" + url.portal;
}

}  // namespace worldcook
