// Unreal's saved values as text.
#pragma once

#include <string>
#include <vector>

#include "formats/unreal/package/properties.h"

namespace worldcook {

struct NamedValue {
  std::string name;
  unreal::Value value;
};

/// One level of a value or an export. It is read whole before any of it is printed, so a failure leaves no lines.
struct DecodedValue {
  std::string text;  ///< If this is empty, the name is a heading.
  /// Data whose layout is unknown. It holds numbers of names and objects, which any save may change.
  std::string_view undecoded;
  std::vector<NamedValue> parts;
  std::vector<std::pair<std::string, std::string>> notes;
};

DecodedValue decodeValue(const unreal::Value& value, bool mayNest);
DecodedValue decodeExport(const unreal::Package& package, unreal::Ref ref);
/// Objects of the same level are named from the actor on, which is the same in every version and in every copy.
std::string shortPath(const unreal::Package& package, unreal::Ref ref);

}  // namespace worldcook
