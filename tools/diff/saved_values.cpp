#include "tools/diff/saved_values.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/text/units.h"
#include "formats/core/limits.h"
#include "tools/show/decoded_value.h"

namespace worldcook {
namespace {

using ValuesByPath = std::map<std::string, std::string>;

// A newer engine adds a few bytes to such data, where one more instance of a mesh adds this many.
constexpr std::uint64_t kLeastUndecodedChange = 128;

std::string joinMember(const std::string& path, const std::string& member) {
  return path.empty() ? member : path + '.' + member;
}

void flatten(const DecodedValue& decoded, const std::string& path, int depth, ValuesByPath& values,
             std::uint64_t& undecodedBytes) {
  undecodedBytes += decoded.undecoded.size();
  if (!decoded.text.empty() && decoded.undecoded.empty()) values[path] = decoded.text;
  std::size_t index = 0;
  for (const NamedValue& part : decoded.parts) {
    const bool isMapValue = part.name == "  value", isElement = part.name.starts_with("- ");
    index += isElement;
    const std::string inner =
        isElement || isMapValue
            ? fmt::format("{}[{}]{}", path, index - 1, part.name == "- item" ? "" : '.' + part.name.substr(2))
            : joinMember(path, part.name);
    flatten(decodeValue(part.value, depth < kMaxNesting), inner, depth + 1, values, undecodedBytes);
  }
  for (const auto& [key, text] : decoded.notes) values[joinMember(path, key)] = text;
}

void flatten(const nlohmann::json& value, const std::string& path, ValuesByPath& values) {
  if (!value.is_structured() || value.empty()) {
    if (!path.empty() || !value.is_object()) values[path.empty() ? "properties" : path] = value.dump();
    return;
  }
  for (const auto& item : value.items())
    flatten(item.value(), value.is_array() ? fmt::format("{}[{}]", path, item.key()) : joinMember(path, item.key()),
            values);
}

// Calls `visit(key, old, new)` in order, with null for a side that lacks the key.
template <class Map, class Visit>
void visitBoth(const Map& before, const Map& after, const Visit& visit) {
  for (auto old = before.begin(), now = after.begin(); old != before.end() || now != after.end();) {
    const bool hasOld = now == after.end() || (old != before.end() && old->first <= now->first);
    const bool hasNew = old == before.end() || (now != after.end() && now->first <= old->first);
    visit(hasOld ? old->first : now->first, hasOld ? &old->second : nullptr, hasNew ? &now->second : nullptr);
    std::advance(old, hasOld), std::advance(now, hasNew);
  }
}

}  // namespace

SavedValues valuesOfExports(const unreal::Package& package, const std::vector<unreal::Ref>& exports,
                            std::string_view actorName) {
  SavedValues saved;
  for (const unreal::Ref ref : exports) {
    if (package.className(ref) == "MetaData") continue;
    std::string name = shortPath(package, ref);
    if (name.starts_with('/')) name.erase(0, name.find('.') + 1);
    if (name == actorName || (name.starts_with(actorName) && name[actorName.size()] == '.'))
      name.erase(0, actorName.size() + 1);
    flatten(decodeExport(package, ref), "", 0, saved.objects[name], saved.undecodedBytes);
  }
  return saved;
}

SavedValues valuesOfJson(std::string_view text) {
  SavedValues saved{.absent = "none"};
  ValuesByPath& values = saved.objects[""];
  const auto parsed = nlohmann::json::parse(text.empty() ? "{}" : text, nullptr, false);
  // JSON allows numbers that no double holds.
  if (parsed.is_discarded()) values["properties"] = text;
  if (!parsed.is_discarded()) flatten(parsed, "", values);
  return saved;
}

std::vector<std::string> describeValueChanges(const SavedValues& before, const SavedValues& after) {
  std::vector<std::string> lines;
  visitBoth(
      before.objects, after.objects, [&](const std::string& object, const ValuesByPath* old, const ValuesByPath* now) {
        if (!old || !now) return lines.push_back(fmt::format("object {}: {}", old ? "removed" : "added", object));
        visitBoth(*old, *now, [&](const std::string& path, const std::string* oldValue, const std::string* newValue) {
          if (oldValue && newValue && *oldValue == *newValue) return;
          lines.push_back(fmt::format("{}: {} -> {}", joinMember(object, path),
                                      oldValue ? std::string_view(*oldValue) : before.absent,
                                      newValue ? std::string_view(*newValue) : after.absent));
        });
      });
  if (const auto [less, more] = std::minmax(before.undecodedBytes, after.undecodedBytes);
      more - less >= kLeastUndecodedChange) {
    lines.push_back(fmt::format("data that is not decoded: {} -> {}", formatBytes(before.undecodedBytes),
                                formatBytes(after.undecodedBytes)));
  }
  return lines;
}

void describeListChanges(std::string_view noun, std::span<const std::string_view> before,
                         std::span<const std::string_view> after, std::vector<std::string>& lines) {
  const auto addLacking = [&](std::span<const std::string_view> some, std::span<const std::string_view> others,
                              std::string_view verb) {
    const std::set<std::string_view> known(others.begin(), others.end());
    for (const std::string_view item : some) {
      if (!known.contains(item)) lines.push_back(fmt::format("{} {}: {}", noun, verb, item));
    }
  };
  addLacking(before, after, "removed");
  addLacking(after, before, "added");
}

}  // namespace worldcook
