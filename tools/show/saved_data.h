#pragma once

#include <functional>
#include <map>

#include "formats/database/cell_database.h"
#include "formats/unreal/files/map_file.h"
#include "worldcook/actor_view.h"

namespace worldcook {

using VisitExports = std::function<void(const unreal::Package& package, const std::vector<unreal::Ref>& exports)>;

std::vector<unreal::Ref> allExports(const unreal::Package& package);

/// Opens the saved data of Unreal actors. For one thread at a time.
class UnrealDataReader {
 public:
  explicit UnrealDataReader(CellDatabase& database) : database_(database) {}

  void visit(const ActorView& actor, const VisitExports& visit);

 private:
  CellDatabase& database_;
  std::map<std::string, unreal::RestoredMap, std::less<>> maps_;
};

}  // namespace worldcook
