#pragma once

#include "cooker/sources/common/source.h"

namespace worldcook {

/// A world of JSON levels. Its root is the main level's folder.
extern const InputFormat kJsonFormat;

}  // namespace worldcook
