// What the parts of the property reader need to know about types.
#pragma once

#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

/// The size of every container element of this value's type, or 0 if it varies or is unknown.
std::size_t fixedSize(const Value& value);
bool isRef(const Value& value);
bool isSoftPath(const Value& value);
/// Whether this is a container with more in it than numbers and text.
bool elementsMayRefer(const Value& value);

}  // namespace worldcook::unreal
