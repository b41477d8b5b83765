#include "tools/show/saved_data.h"

#include <algorithm>
#include <numeric>

#include "tools/catalog/catalog.h"

namespace worldcook {

std::vector<unreal::Ref> allExports(const unreal::Package& package) {
  std::vector<unreal::Ref> exports(static_cast<std::size_t>(package.exportCount()));
  std::iota(exports.begin(), exports.end(), 1);
  return exports;
}

void UnrealDataReader::visit(const ActorView& actor, const VisitExports& visit) {
  if (actor.format == SavedDataFormat::UnrealPackage) {
    const unreal::Package package(actor.data);
    return visit(package, allExports(package));
  }
  auto map = maps_.find(actor.level);
  if (map == maps_.end()) {
    const auto level = std::ranges::find(database_.index().levels, actor.level, &StoredLevel::name);
    if (level == database_.index().levels.end() || level->sharedBlocks.count == 0) throwDamagedRows();
    BlockScratch scratch;
    map = maps_.try_emplace(level->name, database_.readBlock(level->sharedBlocks.first, scratch).bytes()).first;
  }
  visit(map->second.package(), map->second.restore(actor.data));
}

}  // namespace worldcook
