#include "tools/check/project_gate.h"

#include "base/system/files.h"
#include "tools/catalog/about_file.h"

namespace worldcook {

ProjectGate readGateSettings(const std::filesystem::path& file) {
  ProjectGate gate{.settingsName = toUtf8(file)};
  gate.settings = aboutFile(gate.settingsName, [&] { return json::readSettings(readFile(file)); });
  const std::filesystem::path baseline = file.parent_path() / toPath(gate.settings.baseline);
  // Before the first is written there is none, and nothing is excused.
  if (gate.settings.baseline.empty() || !os::status(baseline)) return gate;
  gate.baseline = {toUtf8(baseline), aboutFile(toUtf8(baseline), [&] { return readFile(baseline); })};
  return gate;
}

ProjectGate findProjectGate(const std::filesystem::path& folder,
                            const std::optional<std::filesystem::path>& settingsFile) {
  const std::filesystem::path file = folder / json::kManifestName;
  const std::string name = toUtf8(file);
  const json::ProjectManifest manifest =
      os::status(file) ? aboutFile(name, [&] { return json::readManifest(readFile(file)); }) : json::ProjectManifest();
  const std::filesystem::path projectFile = folder / toPath(manifest.project),
                              inProject = projectFile.parent_path() / json::kSettingsName;
  ProjectGate gate;
  if (settingsFile) {
    gate = readGateSettings(*settingsFile);
  } else if (!manifest.project.empty() && os::status(projectFile)) {
    if (os::status(inProject)) gate = readGateSettings(std::filesystem::proximate(inProject));
  } else if (!manifest.settings.empty()) {
    gate = {.settings = aboutFile(name, [&] { return json::readSettings(manifest.settings); }),
            .settingsName = name,
            .baseline = NamedText{name, manifest.baseline}};
  }
  gate.worlds = manifest.worlds;
  return gate;
}

}  // namespace worldcook
