// An actor's saved data as named values, which two versions can be compared by.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/unreal/package/package.h"

namespace worldcook {

struct SavedValues {
  /// By object and then by property, as in `Cube.Materials[0]`. The actor itself is the object with no name.
  std::map<std::string, std::map<std::string, std::string>> objects;
  std::uint64_t undecodedBytes = 0;
  std::string_view absent = "default";  ///< What a property that is not saved is.
};

SavedValues valuesOfExports(const unreal::Package& package, const std::vector<unreal::Ref>& exports,
                            std::string_view actorName);
SavedValues valuesOfJson(std::string_view text);

/// Lines such as `PreBreakDuration: default -> 1.5`. There are none if the data was only saved again.
std::vector<std::string> describeValueChanges(const SavedValues& before, const SavedValues& after);
/// Lines such as `asset added: /Game/Rock`.
void describeListChanges(std::string_view noun, std::span<const std::string_view> before,
                         std::span<const std::string_view> after, std::vector<std::string>& lines);

}  // namespace worldcook
