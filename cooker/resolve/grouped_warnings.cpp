#include "cooker/resolve/grouped_warnings.h"

#include <fmt/format.h>

#include "base/text/units.h"

namespace worldcook {

void GroupedWarnings::add(const std::string& code, const std::string& cause, std::uint32_t actor, std::string message,
                          std::size_t count, std::string key) {
  const std::lock_guard lock(mutex_);
  Group& group = groups_[{code, cause}];
  group.count += count;
  if (std::tie(actor, message) < std::tie(group.actor, group.message))
    group.actor = actor, group.message = std::move(message), group.key = std::move(key);
}

void GroupedWarnings::report(const Container& container, Diagnostics& diagnostics) const {
  for (const auto& [key, group] : groups_) {
    const std::string others =
        group.count > 1 ? fmt::format(" (and {} like it)", counted(group.count - 1, "more actor")) : "";
    diagnostics.warn(key.first, container.placeOf(group.actor), group.message + others,
                     group.key.empty() ? container.level.file + ':' + key.second : group.key, group.count);
  }
}

}  // namespace worldcook
