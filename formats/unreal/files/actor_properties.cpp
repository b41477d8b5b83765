#include "formats/unreal/files/actor_properties.h"

namespace worldcook::unreal {
namespace {

// The elements that `read` gives a text for.
template <class Read>
std::vector<std::string> readTexts(const Value& array, Read read) {
  std::vector<std::string> texts;
  for (const Value& element : array.elements()) {
    if (std::string text = std::invoke(read, element).value_or(""); !text.empty()) texts.push_back(std::move(text));
  }
  return texts;
}

std::optional<InstanceMode> readInstanceMode(const Value& value) {
  const std::optional<std::string> mode = value.asText();
  if (!mode) return std::nullopt;
  if (mode == "LevelStreaming") return InstanceMode::Streamed;
  return mode->empty() || mode == "None" ? InstanceMode::None : InstanceMode::Embedded;
}

}  // namespace

void readActorSettings(const Properties& actor, ActorSettings& settings) {
  for (const auto& [name, index, value] : actor) {
    if (name == "bIsSpatiallyLoaded") settings.spatiallyLoaded = value.asBool();
    if (name == "GridPlacement") settings.spatiallyLoaded = value.asText() != "AlwaysLoaded";
    if (name == "bIsEditorOnlyActor") settings.editorOnly = value.asBool();
    if (name == "bIsMainWorldOnly") settings.mainWorldOnly = value.asBool();
    if (name == "bListedInSceneOutliner") settings.listedInOutliner = value.asBool();
    if (name == "RuntimeGrid") settings.grid = value.asText();
    if (name == "HLODLayer") settings.hlodLayer = value.asPath();
    if (name == "ExternalDataLayerAsset") settings.externalDataLayer = value.asPath();
    if (name == "ContentBundleGuid") settings.contentBundle = value.asGuid();
    if (name == "Tags") settings.tags = readTexts(value, &Value::asText);
    if (name == "DataLayerAssets") settings.dataLayers = readTexts(value, &Value::asPath);
    if (name == "DataLayers" && !settings.dataLayers)
      settings.dataLayers = readTexts(value, [](const Value& layer) { return layer.fields()["Name"].asText(); });
    if (name == "WorldAsset" && value.asSoftPath()) settings.instancedLevel = packageOf(*value.asPath());
    if (name == "DesiredRuntimeBehavior") settings.instanceMode = readInstanceMode(value);
  }
}

HlodFlags readHlodFlags(const Properties& actor) {
  return {actor["bEnableAutoLODGeneration"].asBool(), actor["bHidden"].asBool()};
}

}  // namespace worldcook::unreal
