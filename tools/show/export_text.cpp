#include "tools/show/export_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"
#include "formats/core/hash.h"
#include "formats/core/limits.h"
#include "formats/unreal/package/properties.h"

namespace worldcook {
namespace {

using unreal::Ref;
using unreal::Value;

std::string opaque(std::string_view bytes) {
  return fmt::format("<{}, hash {:016x}>", counted(bytes.size(), "byte"), hash64(bytes));
}

// Objects of the same level are named from the actor on, which is the same in every version and in every copy.
std::string shortPath(const unreal::Package& package, Ref ref) {
  constexpr std::string_view kLevel = ":PersistentLevel.";
  const std::string path = package.path(ref);
  const std::size_t level = path.find(kLevel);
  return level == std::string::npos ? path : path.substr(level + kLevel.size());
}

std::optional<std::string> scalarText(const Value& value) {
  const auto orNone = [](const std::string& path) { return path.empty() ? "None" : path; };
  if (const auto flag = value.asBool()) return *flag ? "true" : "false";
  if (const auto integer = value.asInteger()) {
    return value.type == "UInt64Property" ? std::to_string(static_cast<std::uint64_t>(*integer))
                                          : std::to_string(*integer);
  }
  if (const auto number = value.asNumber()) {
    return value.type == "FloatProperty" ? fmt::to_string(static_cast<float>(*number)) : fmt::to_string(*number);
  }
  if (const auto text = value.asText()) return value.type == "StrProperty" ? '"' + *text + '"' : orNone(*text);
  if (const auto ref = value.asRef()) return orNone(shortPath(*value.package, *ref));
  if (const auto path = value.asPath()) return orNone(*path);
  if (const auto guid = value.asGuid()) return toString(*guid);
  if (const auto numbers = value.asNumbers()) return fmt::format("({})", fmt::join(*numbers, ", "));
  return std::nullopt;
}

void printProperties(const unreal::Properties& properties, const Outline& out);

void printValue(const std::string& name, const Value& value, const Outline& out) {
  try {
    if (const auto text = scalarText(value)) return out.field(name, *text);
    if (out.depth() < kMaxNesting && value.hasFields()) return printProperties(value.fields(), out.section(name));
    if (out.depth() < kMaxNesting && value.hasElements()) {
      const std::vector<Value> elements = value.elements();
      if (elements.empty()) return out.field(name, "[]");
      const Outline inner = out.section(name);
      const bool isMap = value.type == "MapProperty";
      // Elements have no numbers, or an insertion would change every line after it.
      for (std::size_t i = 0; i < elements.size(); ++i) {
        printValue(!isMap ? "- item" : i % 2 == 0 ? "- key" : "  value", elements[i], inner);
      }
      return;
    }
  } catch (const InputError&) {
    // A type with a layout of its own only looks like one that we know.
  }
  const std::string structName = value.structName().str();
  out.field(name, (structName.empty() ? value.type.str() : structName) + ' ' + opaque(value.bytes));
}

void printProperties(const unreal::Properties& properties, const Outline& out) {
  for (const unreal::Property& property : properties) {
    const std::string index = property.arrayIndex == 0 ? "" : fmt::format("[{}]", property.arrayIndex);
    printValue(property.name.str() + index, property.value, out);
  }
}

void printExport(const unreal::Package& package, Ref ref, const Outline& out) {
  std::string_view undecoded = package.object(ref).data;
  try {
    const auto properties = unreal::Properties::of(package, ref);
    undecoded = properties.classData();
    printProperties(properties, out);
  } catch (const InputError&) {
    // A few classes save no list of properties.
  }
  if (undecoded.find_first_not_of('\0') != std::string_view::npos) out.field("(other data)", opaque(undecoded));
}

}  // namespace

void printExports(const unreal::Package& package, const std::vector<Ref>& exports, const Outline& out) {
  std::vector<std::pair<std::string, Ref>> sorted;
  sorted.reserve(exports.size());
  for (const Ref ref : exports) sorted.emplace_back(shortPath(package, ref), ref);
  std::ranges::sort(sorted);
  for (const auto& [path, ref] : sorted) {
    printExport(package, ref, out.section(fmt::format("{} ({})", path, package.className(ref).str())));
  }
}

}  // namespace worldcook
