#include "formats/unreal/project/config_file.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <map>

#include "formats/core/names.h"
#include "formats/level/editor_text.h"
#include "formats/level/lfs_pointer.h"

namespace worldcook::unreal {
namespace {

struct ConfigLine {
  std::string section, key, value;
  int number = 0;
};

std::string trimmed(std::string text) {
  absl::StripAsciiWhitespace(&text);
  return text;
}

std::vector<ConfigLine> splitConfig(std::string_view bytes) {
  // A text editor may have saved it in a code page. The library throws for a sequence that the end cuts short.
  const std::string valid = utf8::replace_invalid(decodeEditorText(bytes) + '\n');
  const std::string text = absl::StrReplaceAll(valid, {{"\r\n", "\n"}, {"\r", "\n"}});
  if (isLfsPointer(text)) throw InputError("this is a Git LFS pointer, not the file itself; run `git lfs pull`");
  std::vector<ConfigLine> lines;
  std::string section;
  int number = 0;
  for (const auto piece : absl::StrSplit(text, '\n')) {
    const std::string line = trimmed(std::string(piece));
    ++number;
    // Perforce's markers are shorter than git's.
    if (line.starts_with("<<<<") || line.starts_with(">>>>"))
      throw InputError("this is a merge-conflict marker; finish the merge", number, 1);
    const std::size_t equals = line.find('=');
    if (line.starts_with('[')) {
      section = line.substr(1, line.find(']') - 1);
    } else if (equals != std::string::npos && !line.starts_with(';')) {
      const std::size_t keyAt = line.starts_with('+') || line.starts_with('.') ? 1 : 0;
      lines.push_back({section, trimmed(line.substr(keyAt, equals - keyAt)), trimmed(line.substr(equals + 1)), number});
    }
  }
  return lines;
}

// The higher rank wins, wherever it stands in the file. Other sections set no console variables, and have rank 0.
int rankOfSection(std::string_view section) {
  if (sameName(section, "ConsoleVariables")) return 3;
  if (sameName(section, "SystemSettings")) return 2;
  const auto isNamed = [&](const char* name) { return sameName(section, std::string("/Script/Engine.") + name); };
  return std::ranges::any_of(std::array{"RendererSettings", "RendererOverrideSettings", "StreamingSettings",
                                        "GarbageCollectionSettings", "NetworkSettings"},
                             isNamed);
}

std::optional<double> consoleVariable(const std::vector<ConfigLine>& lines, std::string_view name) {
  const ConfigLine* winner = nullptr;
  for (const ConfigLine& line : lines) {
    if (sameName(line.key, name) && rankOfSection(line.section) >= (winner ? rankOfSection(winner->section) : 1))
      winner = &line;
  }
  if (!winner) return std::nullopt;
  std::string value = foldCase(winner->value.substr(0, winner->value.find(';')));
  std::erase_if(value, [](char c) { return c == '"' || absl::ascii_isspace(static_cast<unsigned char>(c)); });
  if (value == "true" || value == "on" || value == "yes") return 1;
  if (value == "false" || value == "off" || value == "no") return 0;
  if (double number = 0; absl::SimpleAtod(value, &number)) return number;
  throw InputError(fmt::format("{} is \"{}\"; write 0 or 1", name, value), winner->number, 1);
}

ProjectSettings readConsoleVariables(const std::vector<ConfigLine>& lines) {
  const auto isOn = [&](const std::string& name) {
    const std::optional<double> value = consoleVariable(lines, "wp.Runtime." + name);
    return value ? std::optional(*value != 0) : std::nullopt;
  };
  ProjectSettings settings{.switches = {isOn("RuntimeSpatialHashUseAlignedGridLevels"),
                                        isOn("RuntimeSpatialHashSnapNonAlignedGridLevelsToLowerLevels"),
                                        isOn("RuntimeSpatialHashPlaceSmallActorsUsingLocation"),
                                        isOn("RuntimeSpatialHashPlacePartitionActorsUsingLocation")},
                           .serverStreaming = isOn("EnableServerStreaming"),
                           .serverStreamingOut = isOn("EnableServerStreamingOut")};
  constexpr double kOnlyInEditor = 2;
  if (consoleVariable(lines, "wp.Runtime.EnableServerStreaming") == kOnlyInEditor) settings.serverStreaming = false;
  settings.meshes = {.distanceFields = consoleVariable(lines, "r.GenerateMeshDistanceFields").value_or(0) != 0,
                     .nanite = consoleVariable(lines, "r.Nanite.ProjectEnabled") != 0};
  return settings;
}

// `(OldName="A",NewName="B")`, by keys in lower case. The first of a key stays, since nested lists come last.
std::map<std::string, std::string> readFields(const std::string& value) {
  std::map<std::string, std::string> fields;
  for (const auto part : absl::StrSplit(absl::StrReplaceAll(value, {{"\"", ""}}), absl::ByAnyChar("(,)"))) {
    const std::pair<std::string, std::string> field = absl::StrSplit(part, absl::MaxSplits('=', 1));
    fields.emplace(foldCase(trimmed(field.first)), trimmed(field.second));
  }
  return fields;
}

std::optional<CoreRedirect> readRedirect(const ConfigLine& line) {
  const bool isCore = sameName(line.section, "CoreRedirects");
  const bool ofPackage = isCore && sameName(line.key, "PackageRedirects");
  const bool ofObject = isCore && (sameName(line.key, "ClassRedirects") || sameName(line.key, "ObjectRedirects"));
  if (!ofPackage && !ofObject) return std::nullopt;
  auto fields = readFields(line.value);
  CoreRedirect redirect{fields["oldname"], fields["newname"], ofPackage,
                        sameName(fields["matchsubstring"], "true") || sameName(fields["matchwildcard"], "true")};
  if (redirect.matchesPart) redirect.oldName = absl::StrReplaceAll(redirect.oldName, {{"...", ""}});
  return redirect.oldName.empty() || redirect.newName.empty() ? std::nullopt : std::optional(redirect);
}

}  // namespace

ConfigFile readConfigFile(std::string_view bytes) {
  const std::vector<ConfigLine> lines = splitConfig(bytes);
  ConfigFile file{readConsoleVariables(lines)};
  for (const ConfigLine& line : lines) {
    if (const auto redirect = readRedirect(line)) file.redirects.push_back(*redirect);
    if (sameName(line.key, "D3D12TargetedShaderFormats") && sameName(line.value, "PCD3D_SM6"))
      file.settings.meshes.shaderModel6 = true;
    // Overrides also need a switch in the editor's preferences, which is each user's own.
    if (sameName(line.key, "PropertyOverridePolicyClass"))
      file.settings.allowsPropertyOverrides = !line.value.empty() && !sameName(line.value, "None");
  }
  return file;
}

}  // namespace worldcook::unreal
