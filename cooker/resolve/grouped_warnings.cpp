#include "cooker/resolve/grouped_warnings.h"

#include <fmt/format.h>

#include "base/text/units.h"

namespace worldcook {

void GroupedWarnings::add(const std::string& code, const std::string& cause, std::uint32_t actor, std::string message,
                          std::size_t count) {
  const std::lock_guard lock(mutex_);
  Group& group = groups_[{code, cause}];
  group.count += count;
  if (std::tie(actor, message) < std::tie(group.actor, group.message))
    group.actor = actor, group.message = std::move(message);
}

void GroupedWarnings::report(const Container& container, Diagnostics& diagnostics) const {
  for (const auto& [key, group] : groups_) {
    const std::string others =
        group.count > 1 ? fmt::format(" (and {} like it)", counted(group.count - 1, "more actor")) : "";
    diagnostics.warn(key.first, container.placeOf(group.actor), group.message + others);
  }
}

}  // namespace worldcook
