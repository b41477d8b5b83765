#include "cooker/sources/unreal/class_defaults.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/unreal/derive/class_chain.h"
#include "formats/unreal/project/stock_classes.h"

namespace worldcook {
namespace {

const json::ClassSettings* findUserClass(const std::vector<json::ClassSettings>& classes, std::string_view path) {
  const auto found = std::ranges::find_if(classes, [&](const json::ClassSettings& user) {
    const bool bothArePaths = user.name.starts_with('/') && path.starts_with('/');
    return bothArePaths ? sameName(user.name, path) : sameName(shortName(user.name), shortName(path));
  });
  return found == classes.end() ? nullptr : &*found;
}

unreal::ClassChain inheritFromBlueprints(ActorClass& actor, UnrealContent& content) {
  ActorSettings& settings = actor.settings;
  if (settings.blueprintClass.empty()) return {};
  unreal::ClassChain chain =
      unreal::followClass(settings.blueprintClass, std::bind_front(&UnrealContent::factsOf, &content));
  if (chain.blueprints.empty()) return chain;
  const std::string package = content.find(packageOf(settings.blueprintClass)).value().name;
  if (!sameName(package, packageOf(settings.blueprintClass)))
    settings.blueprintClass = fmt::format("{}.{}_C", package, shortName(package));
  chain.inherit(settings);

  unreal::Component root;
  chain.inherit(root, settings.rootComponent);
  if (settings.inheritsLocation) actor.rootTemplate.location = root.place.relative.location;
  if (settings.inheritsRotation) actor.rootTemplate.rotation = root.place.relative.rotation;
  if (settings.inheritsScale) actor.rootTemplate.scale = root.place.relative.scale;
  return chain;
}

// Descriptors from before 5.1 have only a short name.
std::string fullPathOf(const std::string& nativeClass, const unreal::ClassChain& blueprints) {
  if (nativeClass.starts_with('/')) return nativeClass;
  if (sameName(shortName(blueprints.nativeClass), nativeClass)) return blueprints.nativeClass;
  const unreal::StockClass* stock = unreal::findStockClass(nativeClass);
  return stock ? stock->path : nativeClass;
}

// Only what nothing nearer has stated is in doubt.
void assume(ActorClass& actor, Assumption doubt) {
  const ActorSettings& stated = actor.settings;
  doubt.editorOnly &= !stated.editorOnly;
  doubt.mainWorldOnly &= !stated.mainWorldOnly;
  doubt.streaming &= !stated.spatiallyLoaded || (*stated.spatiallyLoaded && !stated.grid);
  if (doubt.editorOnly || doubt.mainWorldOnly || doubt.streaming) actor.assumptions.push_back(std::move(doubt));
}

void assumeAll(ActorClass& actor, const std::string& className, const std::string& cause) {
  assume(actor, {className, cause, true, true, true});
}

void assumeMentioned(ActorClass& actor, const std::string& className, const unreal::MentionedMembers& mentioned) {
  const auto& [streaming, editorOnly, mainWorldOnly] = mentioned;
  const std::string& first = !streaming.empty() ? streaming : !editorOnly.empty() ? editorOnly : mainWorldOnly;
  assume(actor,
         {className, "its C++ mentions " + first, !editorOnly.empty(), !mainWorldOnly.empty(), !streaming.empty()});
}

// A game may have a class with the name of one in a plugin that it does not use.
bool isSurelyStock(std::string_view name, const unreal::StockClass* stock) {
  return stock && (!name.starts_with('/') || sameName(name, stock->path) || packageOf(name) == "/Script/Engine");
}

// Gives the traits of the stock class that `name` leads to.
unsigned inheritFromClass(ActorClass& actor, std::string name, const ClassSources& sources) {
  bool confirmed = false;  // An entry in worldcook.json settles all that lies behind it.
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    if (const json::ClassSettings* user = findUserClass(sources.userClasses, name)) {
      inheritUnset(actor.settings, user->defaults);
      actor.userClasses.push_back(user->name);
      confirmed = user->parent.empty();
      if (!confirmed) {
        name = user->parent;
        continue;
      }
    }
    const unreal::StockClass* stock = unreal::findStockClass(shortName(name));
    const ProjectClass* own =
        isSurelyStock(name, stock) || name.ends_with("_C") ? nullptr : sources.cppClasses.find(shortName(name));
    if (!own && stock) return stock->traits;
    if (!own) break;
    if (!confirmed) assumeMentioned(actor, name, own->mentioned);
    name = own->parent;
  }
  if (!confirmed) {
    assumeAll(actor, name,
              name.ends_with("_C") ? "its Blueprint is not in the project or cannot be read"
                                   : "it is C++ that is neither a stock class nor in the project's Source");
  }
  return 0;
}

}  // namespace

ActorClass resolveClass(const ActorSettings& settings, const ClassSources& sources) {
  ActorClass actor{settings};
  ActorSettings& resolved = actor.settings;
  actor.spatialFromClass = !settings.spatiallyLoaded;

  const unreal::ClassChain blueprints = inheritFromBlueprints(actor, sources.content);
  resolved.nativeClass = sources.content.redirects().ofClass(fullPathOf(settings.nativeClass, blueprints));
  const unsigned ofBlueprint =
      blueprints.missingBlueprint.empty() ? 0 : inheritFromClass(actor, blueprints.missingBlueprint, sources);
  const unsigned traits = ofBlueprint | inheritFromClass(actor, resolved.nativeClass, sources);

  inheritUnset(resolved,
               {.spatiallyLoaded = !(traits & unreal::kNonSpatial), .editorOnly = (traits & unreal::kEditorOnly) != 0});
  if (traits & unreal::kMainWorldOnly) resolved.mainWorldOnly = true;
  actor.partitionActor = (traits & unreal::kPartitionActor) != 0;
  actor.hlod = (traits & unreal::kHlod) != 0;
  return actor;
}

}  // namespace worldcook
