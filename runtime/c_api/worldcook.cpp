#include <cstdio>

#include "runtime/c_api/callback_listener.h"

// NOLINTBEGIN(readability-identifier-naming): these are the C header's names.

using namespace worldcook;

struct worldcook_streamer {
  std::span<const StreamingSource> convert(const worldcook_source* given, std::size_t count) noexcept {
    if (sources.size() < count) sources.resize(count);
    for (std::size_t i = 0; i < count; ++i) assignFromC(given[i], sources[i]);
    return {sources.data(), count};
  }
  bool hasCell(std::uint32_t cell) const { return cell < streamer->index().cells.size(); }
  bool hasLayer(std::uint32_t layer) const { return layer < streamer->index().layers.size(); }
  const ActorView* findActor(std::uint32_t cell, std::uint32_t actor) const {
    const LoadedCell* loaded = hasCell(cell) ? streamer->loadedCell(cell) : nullptr;
    return loaded && actor < loaded->actors.size() ? &loaded->actors[actor] : nullptr;
  }

  CallbackListener listener;
  std::vector<StreamingSource> sources;
  Streamer* streamer = nullptr;  ///< Owned. Not a unique_ptr, as callbacks still use it while it is deleted.
};

worldcook_options worldcook_default_options() {
  const StreamerOptions defaults;
  return {.max_loading_cells = defaults.maxLoadingCells,
          .activation_budget = defaults.activationBudget,
          .cache_bytes = defaults.cacheBytes,
          .unload_margin = defaults.unloadMargin,
          .location_quantum = defaults.locationQuantum,
          .rotation_quantum = defaults.rotationQuantum,
          .stall_on_slow_loading = defaults.stallOnSlowLoading,
          .server_streaming = -1,
          .server_streaming_out = -1};
}

worldcook_source worldcook_default_source() {
  return {.target_state = WORLDCOOK_ACTIVATED, .priority = StreamingSource().priority};
}

worldcook_streamer* worldcook_open(const char* path, const worldcook_options* options, char* error, size_t error_size) {
  std::string message;
  try {
    const worldcook_options given = options ? *options : worldcook_default_options();
    auto opened = std::make_unique<worldcook_streamer>(worldcook_streamer{CallbackListener(given)});
    StreamerOptions converted = fromC(given);
    converted.listener = &opened->listener;
    const std::string_view name = path ? path : "";
    opened->streamer = Streamer::open(std::u8string(name.begin(), name.end()), std::move(converted), message).release();
    if (opened->streamer) return opened.release();
  } catch (const std::exception& failure) {
    message = failure.what();
  }
  if (error) std::snprintf(error, error_size, "%s", message.c_str());
  return nullptr;
}

void worldcook_close(worldcook_streamer* streamer) {
  if (streamer) delete streamer->streamer;
  delete streamer;
}

void worldcook_run_task(worldcook_task* task) {
  task->task();
  delete task;
}

worldcook_update_result worldcook_update(worldcook_streamer* streamer, double delta_seconds,
                                         const worldcook_source* sources, size_t source_count) {
  return toC(streamer->streamer->update(delta_seconds, streamer->convert(sources, source_count)));
}

worldcook_update_result worldcook_flush(worldcook_streamer* streamer, const worldcook_source* sources,
                                        size_t source_count) {
  return toC(streamer->streamer->flush(streamer->convert(sources, source_count)));
}

uint32_t worldcook_waiting_cells(const worldcook_streamer* streamer) {
  return streamer->streamer->completion().waiting;
}

void worldcook_retry_failed_cells(worldcook_streamer* streamer) {
  streamer->streamer->retryFailedCells();
}

void worldcook_set_hlods_enabled(worldcook_streamer* streamer, bool enabled) {
  streamer->streamer->setHlodsEnabled(enabled);
}

void worldcook_set_visible_on_clients(worldcook_streamer* streamer, uint32_t cell, bool visible) {
  if (streamer->hasCell(cell)) streamer->streamer->setVisibleOnClients(cell, visible);
}

worldcook_stats worldcook_get_stats(const worldcook_streamer* streamer) {
  return toC(streamer->streamer->stats());
}

bool worldcook_find_layer(const worldcook_streamer* streamer, const char* name, uint32_t* layer) {
  const auto found = findLayer(streamer->streamer->index(), name);
  if (found) *layer = *found;
  return found.has_value();
}

bool worldcook_set_layer(worldcook_streamer* streamer, uint32_t layer, int32_t state, bool recursive,
                         bool from_server) {
  return streamer->hasLayer(layer) &&
         streamer->streamer->setLayerState(layer, stateFromC(state), {recursive, from_server});
}

int32_t worldcook_layer_state(const worldcook_streamer* streamer, uint32_t layer) {
  return streamer->hasLayer(layer) ? static_cast<int32_t>(streamer->streamer->layers().effective(layer)) : 0;
}

uint32_t worldcook_cell_count(const worldcook_streamer* streamer) {
  return static_cast<uint32_t>(streamer->streamer->index().cells.size());
}

bool worldcook_get_cell(const worldcook_streamer* streamer, uint32_t cell, worldcook_cell* result) {
  if (!streamer->hasCell(cell)) return false;
  const CellStatus status = streamer->streamer->status(cell);
  const LoadedCell* loaded = streamer->streamer->loadedCell(cell);
  *result = {toC(streamer->streamer->index().cells[cell].name),
             static_cast<int32_t>(status.requested),
             static_cast<int32_t>(status.current),
             status.pendingAddToWorld,
             status.failed,
             static_cast<uint32_t>(loaded ? loaded->actors.size() : 0)};
  return true;
}

bool worldcook_get_actor(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor, worldcook_actor* result) {
  const ActorView* view = streamer->findActor(cell, actor);
  if (view) *result = toC(*view);
  return view != nullptr;
}

worldcook_text worldcook_actor_tag(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor, size_t tag) {
  const ActorView* view = streamer->findActor(cell, actor);
  return toC(view && tag < view->tags.size() ? view->tags[tag] : std::string_view());
}

worldcook_text worldcook_actor_asset(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor, size_t asset) {
  const ActorView* view = streamer->findActor(cell, actor);
  return toC(view && asset < view->assets.size() ? view->assets[asset] : std::string_view());
}

// NOLINTEND(readability-identifier-naming)
