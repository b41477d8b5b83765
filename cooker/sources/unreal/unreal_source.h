#pragma once

#include "cooker/sources/common/source.h"

namespace worldcook {

/// An uncooked Unreal project. Its root is the folder of its `.uproject`.
extern const InputFormat kUnrealFormat;

}  // namespace worldcook
