#pragma once

#include <set>

#include "cooker/inputs/inputs.h"
#include "cooker/model/container.h"

namespace worldcook {

/// One line for each file or folder that differs from the last cook's. `changed` are the dependencies that do.
std::set<std::string> describeChangedInputs(const std::vector<Dependency>& changed,
                                            const std::deque<Container>& containers, const CachedLevels& cached);

}  // namespace worldcook
