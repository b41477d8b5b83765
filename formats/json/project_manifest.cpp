#include "formats/json/project_manifest.h"

#include <nlohmann/json.hpp>

#include "formats/json/document.h"

namespace worldcook::json {

ProjectManifest readManifest(std::string_view text) {
  Document document;
  const Value& root = document.parse(text);
  if (const Value& version = root.get("worldcook_project"); version.integer() != 1)
    version.fail("a newer worldcook wrote this; use that one, or cook again");
  const auto textOf = [](const Value& object, std::string_view key) { return std::string(object.get(key).text()); };
  ProjectManifest manifest{{}, textOf(root, "project"), textOf(root, "settings"), textOf(root, "baseline")};
  for (const Value& world : root.get("worlds").items()) {
    // A cook removes the files of these names.
    if (world.get("name").name().find_first_of("/\\:") != std::string_view::npos)
      world.get("name").mustBe("a file's name, without folders");
    manifest.worlds.push_back(
        {textOf(world, "name"), textOf(world, "package"), textOf(world, "file"), textOf(world, "failure")});
  }
  return manifest;
}

std::string writeManifest(const ProjectManifest& manifest) {
  using Json = nlohmann::ordered_json;
  Json worlds = Json::array();
  for (const auto& [name, package, file, failure] : manifest.worlds)
    worlds.push_back({{"name", name}, {"package", package}, {"file", file}, {"failure", failure}});
  const Json root = {{"worldcook_project", 1},
                     {"worlds", worlds},
                     {"project", manifest.project},
                     {"settings", manifest.settings},
                     {"baseline", manifest.baseline}};
  return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace worldcook::json
