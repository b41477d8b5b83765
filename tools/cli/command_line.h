// How a command declares itself. CLI11 takes long to compile, so only command_line.cpp includes it.
#pragma once

#include <functional>
#include <iosfwd>
#include <istream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/system/os.h"

namespace CLI {
class App;
}

namespace worldcook {

struct LayerChoice;

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;  ///< Bad input, a failed check, or a difference found.
constexpr int kExitUsage = 2;

/// Ends a command with exit status 2. Any other exception ends it with 1, or with what Command::run() was given.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What a command has of its process. Results go to `out`; progress and diagnostics to `err`.
struct Console {
  std::ostream& out;
  std::ostream& err;
  std::istream* in = nullptr;
  bool errIsTerminal = false;
  bool endsProcess = false;  ///< Then memory need not be freed piece by piece.
  /// The time that files' times are compared with.
  std::function<std::int64_t()> clock = os::now;
};

struct CommandBody {
  std::function<int(Console&)> function;
  int troubleStatus = kExitFailure;
};

/// The variables must outlive the parse: keep them in a struct that the `run` function shares.
class Command {
 public:
  Command(CLI::App& app, CommandBody& run) : app_(app), run_(run) {}

  /// A required value. `names` is `MAP` for a positional one, or `-o,--output`.
  Command& required(const std::string& names, std::string& value, const std::string& help);
  /// `valueName` stands for the value in the help, as in `--jobs N`.
  Command& option(const std::string& names, const std::string& valueName, std::optional<std::string>& value,
                  const std::string& help);
  Command& option(const std::string& names, const std::string& valueName, std::optional<int>& value,
                  const std::string& help);
  /// Only finite numbers are accepted.
  Command& option(const std::string& names, const std::string& valueName, std::optional<double>& value,
                  const std::string& help);
  /// May be given many times.
  Command& option(const std::string& names, const std::string& valueName, std::vector<std::string>& values,
                  const std::string& help);
  /// `--layer`, which may be given many times, `--all-layers` and `--initial-layers`.
  Command& layerOptions(LayerChoice& choice);
  Command& flag(const std::string& names, bool& value, const std::string& help);
  /// `function` gives the exit status.
  void run(std::function<int(Console&)> function, int troubleStatus = kExitFailure) {
    run_ = {std::move(function), troubleStatus};
  }

 private:
  CLI::App& app_;
  CommandBody& run_;
};

using AddCommand = std::function<Command(const std::string& name, const std::string& help, const std::string& example)>;

void addCookCommands(const AddCommand& add);
void addNamesCommand(const AddCommand& add);
void addStreamCommand(const AddCommand& add);
void addInspectCommands(const AddCommand& add);

/// Runs `worldcook` with these arguments, the program's name left out, and gives its exit status.
int runCommandLine(std::vector<std::string> arguments, Console& console);

}  // namespace worldcook
