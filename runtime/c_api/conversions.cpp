#include "runtime/c_api/conversions.h"

#include <bit>

namespace worldcook {
namespace {

template <class Triple>
Triple tripleFromC(const double (&values)[3]) {
  return {values[0], values[1], values[2]};
}

std::optional<bool> switchFromC(std::int32_t value) {
  return value < 0 ? std::nullopt : std::optional(value > 0);
}

}  // namespace

worldcook_update_result toC(const UpdateResult& result) {
  return {static_cast<std::int32_t>(result.rating), result.skipped, result.stalled, result.willStall,
          result.ignoredSources};
}

worldcook_actor toC(const ActorView& actor) {
  const auto& [rotation, location, scale] = actor.transform;
  const auto& [min, max] = actor.bounds;
  return {.guid = std::bit_cast<worldcook_guid>(actor.guid),
          .parent = std::bit_cast<worldcook_guid>(actor.parent),
          .name = toC(actor.name),
          .label = toC(actor.label),
          .class_name = toC(actor.className),
          .native_class = toC(actor.nativeClass),
          .level = toC(actor.level),
          .location = {location.x, location.y, location.z},
          .rotation = {rotation.x, rotation.y, rotation.z, rotation.w},
          .scale = {scale.x, scale.y, scale.z},
          .bounds_min = {min.x, min.y, min.z},
          .bounds_max = {max.x, max.y, max.z},
          .references = reinterpret_cast<const worldcook_guid*>(actor.references.data()),
          .reference_count = actor.references.size(),
          .tag_count = actor.tags.size(),
          .asset_count = actor.assets.size(),
          .hlod = actor.hlod,
          .data_format = static_cast<std::int32_t>(actor.format),
          .data = toC(actor.data)};
}

worldcook_stats toC(const StreamingStats& stats) {
  return {stats.residentBytes, stats.peakResidentBytes, stats.cachedBytes,   stats.bytesRead,    stats.cellsRead,
          stats.cacheHits,     stats.cancelledLoads,    stats.residentCells, stats.loadingCells, stats.failedCells};
}

StreamingState stateFromC(std::int32_t state) {
  return static_cast<StreamingState>(std::clamp<std::int32_t>(state, WORLDCOOK_UNLOADED, WORLDCOOK_ACTIVATED));
}

StreamerOptions fromC(const worldcook_options& options) {
  StreamerOptions result{
      .maxLoadingCells = options.max_loading_cells,
      .activationBudget = options.activation_budget,
      .cacheBytes = options.cache_bytes,
      .unloadMargin = options.unload_margin,
      .locationQuantum = options.location_quantum,
      .rotationQuantum = options.rotation_quantum,
      .stallOnSlowLoading = options.stall_on_slow_loading,
      .role = static_cast<NetRole>(std::clamp<std::int32_t>(options.role, 0, WORLDCOOK_DEDICATED_SERVER)),
      .serverStreaming = switchFromC(options.server_streaming),
      .serverStreamingOut = switchFromC(options.server_streaming_out)};
  if (const auto submit = options.callbacks.submit) {
    result.submit = [submit, user = options.user](Task task) { submit(user, new worldcook_task{std::move(task)}); };
  }
  return result;
}

void assignFromC(const worldcook_source& given, StreamingSource& source) {
  source.name = given.name ? given.name : "";
  source.location = tripleFromC<Vec3>(given.location);
  source.rotation = tripleFromC<Rotator>(given.rotation);
  source.targetState = stateFromC(given.target_state);
  source.priority = given.priority;
  source.blockOnSlowLoading = given.block_on_slow_loading;
  source.sortByVelocity = given.sort_by_velocity;
  source.force2D = given.force_2d;
  source.excludeGrids = given.exclude_grids;
  source.grids.resize(given.grid_count);
  std::copy_n(given.grids, given.grid_count, source.grids.begin());
  source.shapes.clear();
  for (const worldcook_shape& shape : std::span(given.shapes, given.shape_count)) {
    source.shapes.push_back({shape.radius == 0 ? std::nullopt : std::optional(shape.radius), shape.range_scale,
                             shape.angle, tripleFromC<Vec3>(shape.location), tripleFromC<Rotator>(shape.rotation)});
  }
}

}  // namespace worldcook
