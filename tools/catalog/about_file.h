#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "formats/core/error.h"

namespace worldcook {

/// Gives what `work` gives, and adds the file's name to the message of any InputError.
template <class Work>
auto aboutFile(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw std::runtime_error(
        fmt::format("{}{}: {}", file, error.line == 0 ? "" : fmt::format(":{}", error.line), error.what()));
  }
}

}  // namespace worldcook
