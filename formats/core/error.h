#pragma once

#include <stdexcept>
#include <string>

namespace worldcook {

/// Bad input, or a failed file operation. The message gives the cause and the remedy; whoever knows which file it was
/// adds that. It never crosses the runtime's public interface.
struct InputError : std::runtime_error {
  explicit InputError(const std::string& message, int atLine = 0, int atColumn = 0)
      : std::runtime_error(message), line(atLine), column(atColumn) {}
  int line;  ///< From 1, in a text file; otherwise 0.
  int column;
};

}  // namespace worldcook
