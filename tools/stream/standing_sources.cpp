#include "tools/stream/standing_sources.h"

#include <map>
#include <stdexcept>

#include "tools/stream/resident_weight.h"

namespace worldcook {
namespace {

struct FailureLog : StreamingListener {
  void cellFailed(CellId cell, std::string_view error) override { errors[cell] = error; }
  std::map<CellId, std::string> errors;
};

}  // namespace

Residency streamAround(const std::filesystem::path& database, std::span<const Vec3> points, StreamerOptions options,
                       const LayerChoice& layers) {
  FailureLog log;
  options.listener = &log;
  std::string error;
  const auto streamer = Streamer::open(database, std::move(options), error);
  if (!streamer) throw std::runtime_error(error);

  Residency residency{.warnings = applyLayerChoice(*streamer, layers)};
  std::vector<StreamingSource> sources;
  for (const Vec3 point : points) sources.push_back({.location = point});
  streamer->flush(sources);

  ResidentWeight resident(database);
  const std::vector<Cell>& cells = streamer->index().cells;
  for (const CellId cell : streamer->trackedCells()) {
    if (const LoadedCell* loaded = streamer->loadedCell(cell)) {
      residency.cells.push_back({cells[cell].name, streamer->status(cell).current});
      resident.add(cell);
      residency.actors += loaded->actors.size();
    }
  }
  for (const auto& [cell, cause] : log.errors) residency.failures.push_back({cells[cell].name, cause});
  residency.residentBytes = resident.bytes();
  residency.layers = describeLayers(streamer->index(), streamer->layers());
  residency.unweighed = resident.unweighedAssets();
  residency.hasDirectWeights = !hasAssetGraph(resident.weights().catalog().database());
  return residency;
}

}  // namespace worldcook
