#include "tools/diff/changes.h"

#include "formats/unreal/costs/asset_header.h"
#include "tools/diff/actor_edits.h"
#include "tools/show/saved_data.h"
#include "tools/show/show.h"

namespace worldcook {
namespace {

struct PackageSide {
  explicit PackageSide(std::string_view bytes) : package(bytes), actor(readActorIfAny(bytes)) {
    if (actor) view = viewOfActorFile(*actor);
    values = valuesOfExports(package, allExports(package), view.name);
    needs = actor ? actor->actor.assets : unreal::readAssetHeader(bytes).needs;
    assets = needs.hard.items();
    view.assets = assets;
  }

  unreal::Package package;
  std::optional<unreal::ActorFile> actor;
  SavedValues values;
  AssetReferences needs;
  std::vector<std::string_view> assets;
  ActorView view;
};

}  // namespace

Changes comparePackages(std::string_view before, std::string_view after, const std::string& file) {
  if (before == after) return {};
  const PackageSide named(after.empty() ? before : after);
  ActorChange change{.type = before.empty() ? ChangeType::Added : ChangeType::Removed,
                     .label = std::string(named.view.label.empty() ? named.view.name : named.view.label),
                     .id = named.actor ? toString(named.view.guid) : "",
                     .file = file};
  if (change.label.empty()) change.label = file.substr(file.rfind('/') + 1);
  if (!before.empty() && !after.empty()) {
    const PackageSide old(before);
    change.values = describeEdits(old.view, named.view, describeValueChanges(old.values, named.values));
    change.type = change.values.empty() ? ChangeType::Resaved : ChangeType::Edited;
  }
  return {.actors = {change}};
}

}  // namespace worldcook
