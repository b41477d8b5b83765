#include "tools/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "base/text/escaping.h"
#include "tools/catalog/layer_choice.h"
#include "tools/cli/option_values.h"

namespace worldcook {

Command& Command::required(const std::string& names, std::string& value, const std::string& help) {
  app_.add_option(names, value, help)->required()->type_name(names.starts_with('-') ? "FILE" : "");
  return *this;
}

Command& Command::option(const std::string& names, const std::string& valueName, std::optional<std::string>& value,
                         const std::string& help) {
  const auto set = [&value](const std::string& given) { value = given; };
  app_.add_option_function<std::string>(names, set, help)->type_name(valueName);
  return *this;
}

Command& Command::option(const std::string& names, const std::string& valueName, std::optional<int>& value,
                         const std::string& help) {
  // CLI11 would read 010 as octal.
  const auto set = [&value, names](const std::string& given) { value = parseInteger(names, given); };
  app_.add_option_function<std::string>(names, set, help)->type_name(valueName);
  return *this;
}

Command& Command::option(const std::string& names, const std::string& valueName, std::optional<double>& value,
                         const std::string& help) {
  const auto set = [&value, names](double given) {
    if (!std::isfinite(given)) throw CLI::ValidationError(names, "needs a finite number");
    value = given;
  };
  app_.add_option_function<double>(names, set, help)->type_name(valueName);
  return *this;
}

Command& Command::option(const std::string& names, const std::string& valueName, std::vector<std::string>& values,
                         const std::string& help) {
  app_.add_option(names, values, help)->type_name(valueName)->allow_extra_args(!names.starts_with('-'));
  return *this;
}

Command& Command::layerOptions(LayerChoice& choice) {
  const auto set = [&settings = choice.settings](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::size_t equals = text.rfind('=');
      const auto state =
          equals == std::string::npos ? StreamingState::Activated : parseStreamingState(text.substr(equals + 1));
      if (!state) throw UsageError("--layer takes unloaded, loaded or activated after =, not \"" + text + '"');
      settings.push_back({text.substr(0, equals), *state});
    }
  };
  app_.add_option_function<std::vector<std::string>>(
          "--layer", set, "Start a data layer activated, or unloaded or loaded; may be repeated")
      ->type_name("NAME[=STATE]")
      ->allow_extra_args(false);
  app_.add_flag("--initial-layers", choice.initial, "Start with each layer in its initial state")
      ->excludes(app_.add_flag("--all-layers", choice.all, "Start with every layer on"));
  return *this;
}

Command& Command::flag(const std::string& names, bool& value, const std::string& help) {
  app_.add_flag(names, value, help);
  return *this;
}

int runCommandLine(std::vector<std::string> arguments, Console& console) {
  CLI::App app("Cooks open worlds into a database of streaming cells, and streams it.", "worldcook");
  app.set_version_flag("--version", "worldcook " WORLDCOOK_VERSION);
  app.require_subcommand(1);
  app.footer("Example:\n  worldcook cook Content/Maps/Island.umap -o island.cells");
  std::map<const CLI::App*, CommandBody> commands;
  const AddCommand add = [&](const std::string& name, const std::string& help, const std::string& example) {
    CLI::App* command = app.add_subcommand(name, help)->footer("Example:\n  " + example);
    return Command(*command, commands[command]);
  };
  addCookCommands(add);
  addStreamCommand(add);
  addInspectCommands(add);
  addNamesCommand(add);

  const auto fail = [&](const std::string& message, int status) {
    console.err << "worldcook: error: " << terminalText(message) << '\n';
    return status;
  };
  const auto misuse = [&](const std::string& message) {
    fail(message, kExitUsage);
    console.err << "Run with --help for the usage.\n";
    return kExitUsage;
  };
  int trouble = kExitFailure;
  if (!arguments.empty() && !arguments[0].starts_with('-') &&
      std::ranges::none_of(commands, [&](const auto& entry) { return entry.first->get_name() == arguments[0]; })) {
    return misuse("there is no command \"" + arguments[0] + "\"");
  }
  try {
    std::reverse(arguments.begin(), arguments.end());
    app.parse(arguments);
    const CommandBody& body = commands.at(app.get_subcommands().front());
    trouble = body.troubleStatus;
    const int status = body.function(console);
    return console.out.flush() ? status : fail("cannot write to standard output", trouble);
  } catch (const CLI::Success& request) {
    return app.exit(request, console.out, console.err);
  } catch (const CLI::ParseError& error) {
    return misuse(error.what());
  } catch (const UsageError& error) {
    return misuse(error.what());
  } catch (const std::bad_alloc&) {
    return fail("out of memory", trouble);
  } catch (const std::exception& error) {
    return fail(error.what(), trouble);
  }
}

}  // namespace worldcook
