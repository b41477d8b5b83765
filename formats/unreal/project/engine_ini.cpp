#include "formats/unreal/project/engine_ini.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "formats/core/names.h"
#include "formats/level/editor_text.h"

namespace worldcook::unreal {

// Console variables may stand in several sections, and their names occur nowhere else. The last one wins.
ProjectSettings readEngineIni(std::string_view bytes) {
  ProjectSettings settings;
  const std::pair<std::string_view, std::optional<bool>*> variables[] = {
      {"wp.Runtime.RuntimeSpatialHashUseAlignedGridLevels", &settings.switches.aligned},
      {"wp.Runtime.RuntimeSpatialHashSnapNonAlignedGridLevelsToLowerLevels", &settings.switches.snapToLowerLevels},
      {"wp.Runtime.RuntimeSpatialHashPlaceSmallActorsUsingLocation", &settings.switches.smallActorsByCentre},
      {"wp.Runtime.RuntimeSpatialHashPlacePartitionActorsUsingLocation", &settings.switches.partitionActorsByCentre},
      {"wp.Runtime.EnableServerStreaming", &settings.serverStreaming},
      {"wp.Runtime.EnableServerStreamingOut", &settings.serverStreamingOut}};
  const std::string text = decodeEditorText(bytes);
  int number = 0;
  for (const auto line : absl::StrSplit(text, '\n')) {
    ++number;
    std::pair<std::string, std::string> entry = absl::StrSplit(line, absl::MaxSplits('=', 1));
    absl::StripAsciiWhitespace(&entry.first);
    for (const auto& [name, setting] : variables) {
      if (!sameName(entry.first, name)) continue;
      std::string value = foldCase(entry.second.substr(0, entry.second.find(';')));
      std::erase_if(value, [](char c) { return c == '"' || absl::ascii_isspace(static_cast<unsigned char>(c)); });
      const bool on = value == "true" || value == "on" || value == "yes";
      double level = on ? 1 : 0;
      if (!on && value != "false" && value != "off" && value != "no" && !absl::SimpleAtod(value, &level)) {
        throw InputError(fmt::format("{} is \"{}\"; write 0 or 1", name, value), number, 1);
      }
      *setting = level != 0;
    }
  }
  return settings;
}

}  // namespace worldcook::unreal
