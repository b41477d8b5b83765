#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

namespace worldcook {

/// Bad input, or a failed file operation. The message gives the cause and the remedy; whoever knows which file it was
/// adds that. It never crosses the runtime's public interface.
struct InputError : std::runtime_error {
  explicit InputError(const std::string& message, int atLine = 0, int atColumn = 0)
      : std::runtime_error(message), line(atLine), column(atColumn) {}
  int line;  ///< From 1, in a text file; otherwise 0.
  int column;
};

/// The operating system could not read a file. That says nothing about its content, so it is never cached.
struct ReadFailure : InputError {
  explicit ReadFailure(const std::system_error& cause) : InputError("cannot be read: " + cause.code().message()) {}
};

}  // namespace worldcook
