#include "formats/unreal/project/project_descriptor.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/position.h"
#include "formats/level/editor_text.h"

namespace worldcook::unreal {
namespace {

// The editor accepts a comma before `]`. A space in its place keeps the columns of messages right.
std::string withoutTrailingCommas(std::string text) {
  bool inString = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (inString && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      inString = !inString;
    } else if (!inString && text[i] == ',') {
      const std::size_t next = text.find_first_not_of(" \t\r\n", i + 1);
      if (next != std::string::npos && text[next] == ']') text[i] = ' ';
    }
  }
  return text;
}

}  // namespace

// Not as strict as for our own files: what the editor accepts should cook.
ProjectDescriptor readProjectDescriptor(std::string_view bytes) {
  const std::string text = withoutTrailingCommas(decodeEditorText(bytes));
  const auto fail = [](const nlohmann::json::exception& error, json::Position at) {
    const std::string_view cause = error.what();
    return InputError(
        fmt::format("not a valid project file ({}); correct or restore it", cause.substr(cause.find(' ') + 1)), at.line,
        at.column);
  };
  try {
    const auto project = nlohmann::json::parse(text, nullptr, true, true);
    return {project.value("EngineAssociation", ""),
            project.value("AdditionalPluginDirectories", std::vector<std::string>())};
  } catch (const nlohmann::json::parse_error& error) {
    throw fail(error, json::positionOf(text, std::string_view(text).substr(std::min(text.size(), error.byte - 1))));
  } catch (const nlohmann::json::exception& error) {
    throw fail(error, {});
  }
}

}  // namespace worldcook::unreal
