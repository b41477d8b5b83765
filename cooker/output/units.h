#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace worldcook {

/// `512 B`, `1.5 KiB`, `64.0 MiB`.
std::string formatBytes(std::uint64_t bytes);
/// `1 actor`, `12,000 actors`.
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace worldcook
