#include "tools/show/decoded_value.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/text/units.h"
#include "formats/core/hash.h"

namespace worldcook {
namespace {

using unreal::Ref;
using unreal::Value;

std::string opaque(std::string_view bytes) {
  return fmt::format("<{}, hash {:016x}>", counted(bytes.size(), "byte"), hash64(bytes));
}

std::string orNone(const std::string& text) {
  return text.empty() ? "None" : text;
}

std::string referenceText(const Value& value, Ref ref) {
  std::string object = orNone(shortPath(*value.package, ref));
  if (value.type != "DelegateProperty") return object;
  ByteReader in(value.bytes);
  in.skip(sizeof(Ref));
  const std::string function = value.package->readName(in).str();
  if (function.empty()) return object;
  return fmt::format("{} of {}", function, object);
}

// `EType::` is left out only where the property's header says the same.
std::string enumeratorText(const Value& value) {
  ByteReader in(value.bytes), header(value.typeParameters);
  std::string name = orNone(value.package->readName(in).str());
  if (value.typeParameters.empty()) return name;
  const std::string scope = value.package->readName(header).str() + "::";
  return name.starts_with(scope) ? name.substr(scope.size()) : name;
}

std::string stringText(const Value& value, const std::string& text) {
  // A doubled backslash is told from the escape of a control character.
  std::string quoted = '"' + absl::StrReplaceAll(text, {{"\\", "\\\\"}}) + '"';
  // The reader replaces what is not a character, and drops the terminator unseen.
  const bool lostCharacters = text.find("\uFFFD") != std::string::npos || value.bytes.back() != '\0';
  return lostCharacters ? quoted + ' ' + opaque(value.bytes) : quoted;
}

std::string numbersText(const Value& value, const std::vector<double>& numbers) {
  std::string text = fmt::format("({})", fmt::join(numbers, ", "));
  const char valid = value.structName() == "Box" ? value.bytes.back() : '\1';
  if (valid == 0) text += " not valid";
  const bool hidesBits = (valid & ~1) != 0 || std::ranges::any_of(numbers, [](double x) { return std::isnan(x); });
  return hidesBits ? text + ' ' + opaque(value.bytes) : text;
}

std::optional<std::string> scalarText(const Value& value) {
  if (const auto flag = value.asBool()) {
    const auto byte = static_cast<std::uint8_t>(value.bytes[0]);
    return byte > 1 ? fmt::format("true ({})", byte) : fmt::to_string(*flag);
  }
  if (const auto integer = value.asInteger()) {
    return value.type == "UInt64Property" ? std::to_string(static_cast<std::uint64_t>(*integer))
                                          : std::to_string(*integer);
  }
  if (const auto number = value.asNumber()) {
    if (std::isnan(*number)) return "nan " + opaque(value.bytes);
    return value.type == "FloatProperty" ? fmt::to_string(static_cast<float>(*number)) : fmt::to_string(*number);
  }
  if (const auto text = value.asText()) {
    if (value.type == "StrProperty") return stringText(value, *text);
    return value.type == "NameProperty" ? orNone(*text) : enumeratorText(value);
  }
  if (const auto ref = value.asRef()) return referenceText(value, *ref);
  if (const auto path = value.asPath()) return orNone(*path);
  if (const auto guid = value.asGuid()) return toString(*guid);
  if (const auto numbers = value.asNumbers()) return numbersText(value, *numbers);
  return std::nullopt;
}

std::vector<NamedValue> namedValues(const unreal::Properties& properties) {
  std::vector<NamedValue> values;
  for (const unreal::Property& property : properties) {
    const std::string index = property.arrayIndex == 0 ? "" : fmt::format("[{}]", property.arrayIndex);
    values.push_back({property.name.str() + index, property.value});
  }
  return values;
}

DecodedValue decodeElements(const Value& value) {
  DecodedValue decoded;
  if (value.removesAllElements()) decoded.notes.emplace_back("(inherited)", "all removed");
  for (const Value& element : value.removedElements()) decoded.parts.push_back({"- removed", element});
  const bool isMap = value.type == "MapProperty";
  const std::vector<Value> elements = value.elements();
  // Elements have no numbers, or an insertion would change every line after it.
  for (std::size_t i = 0; i < elements.size(); ++i) {
    decoded.parts.push_back({!isMap ? "- item" : i % 2 == 0 ? "- key" : "  value", elements[i]});
  }
  if (decoded.parts.empty() && decoded.notes.empty()) decoded.text = "[]";
  return decoded;
}

void noteOtherData(std::string_view bytes, DecodedValue& decoded) {
  if (bytes.find_first_not_of('\0') != std::string_view::npos) decoded.undecoded = bytes;
}

}  // namespace

std::string shortPath(const unreal::Package& package, Ref ref) {
  constexpr std::string_view kLevel = ":PersistentLevel.";
  const std::string path = package.path(ref);
  const std::size_t level = path.find(kLevel);
  return level == std::string::npos ? path : path.substr(level + kLevel.size());
}

// A reading that leaves bytes over is taken for a wrong one.
DecodedValue decodeValue(const Value& value, bool mayNest) {
  std::string type = value.type.str();
  try {
    if (std::string name = value.structName().str(); !name.empty()) type = std::move(name);
    if (auto text = scalarText(value); text && value.hasUsualSize()) return {std::move(*text)};
    if (mayNest && value.hasFields() && value.fields().sizeInBytes() == value.bytes.size()) {
      return {.parts = namedValues(value.fields())};
    }
    if (mayNest && value.hasElements()) return decodeElements(value);
  } catch (const InputError&) {
    // A type with a layout of its own only looks like one that we know.
  }
  return {type + " (not decoded)", value.bytes};
}

DecodedValue decodeExport(const unreal::Package& package, Ref ref) {
  try {
    const auto properties = unreal::Properties::of(package, ref);
    DecodedValue decoded{.parts = namedValues(properties)};
    if (const auto guid = properties.objectGuid()) decoded.notes.emplace_back("(object guid)", toString(*guid));
    ByteReader rest(properties.classData());
    if (package.className(ref) == "ObjectRedirector" && rest.remaining() >= sizeof(Ref)) {
      decoded.notes.emplace_back("(redirects to)", orNone(package.path(rest.read<Ref>())));
    }
    noteOtherData(rest.take(rest.remaining()), decoded);
    return decoded;
  } catch (const InputError&) {
    // A few classes save no list of properties.
    DecodedValue decoded;
    noteOtherData(package.dataOf(ref), decoded);
    return decoded;
  }
}

}  // namespace worldcook
