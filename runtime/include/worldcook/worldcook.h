/* The streamer, for C and for other languages. streamer.h and the headers that it includes give the details.
 * Lengths are centimetres, angles degrees and times seconds. Text is UTF-8. Use a streamer from one thread at a time.
 * A cell, actor or layer number that is out of range gives false, zero or empty text. */
#ifndef WORLDCOOK_H
#define WORLDCOOK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(worldcook_c_EXPORTS)
#define WORLDCOOK_API __declspec(dllexport)
#elif defined(_WIN32)
#define WORLDCOOK_API __declspec(dllimport)
#else
#define WORLDCOOK_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): C has its own conventions. */

typedef struct worldcook_streamer worldcook_streamer;
typedef struct worldcook_task worldcook_task;

enum { WORLDCOOK_UNLOADED, WORLDCOOK_LOADED, WORLDCOOK_ACTIVATED };
enum { WORLDCOOK_GOOD, WORLDCOOK_SLOW, WORLDCOOK_CRITICAL, WORLDCOOK_IMMEDIATE };
enum { WORLDCOOK_STANDALONE, WORLDCOOK_CLIENT, WORLDCOOK_LISTEN_SERVER, WORLDCOOK_DEDICATED_SERVER };
enum { WORLDCOOK_DATA_JSON, WORLDCOOK_DATA_UNREAL_PACKAGE, WORLDCOOK_DATA_UNREAL_EXPORTS };

/* Borrowed bytes, with no closing zero. */
typedef struct worldcook_text {
  const char* data;
  size_t size;
} worldcook_text;

typedef struct worldcook_guid {
  uint32_t words[4];
} worldcook_guid;

/* Each may be null. They are called inside worldcook_update, _flush, _set_layer and _close, on that thread, and may
 * call anything here but those that update or close. */
typedef struct worldcook_callbacks {
  void (*asset_needed)(void* user, worldcook_text asset);
  void (*asset_released)(void* user, worldcook_text asset);
  void (*cell_loaded)(void* user, uint32_t cell);
  void (*cell_unloading)(void* user, uint32_t cell);
  void (*activate_actor)(void* user, uint32_t cell, uint32_t actor);
  void (*deactivate_actor)(void* user, uint32_t cell, uint32_t actor);
  void (*cell_shown)(void* user, uint32_t cell);
  void (*cell_hidden)(void* user, uint32_t cell);
  void (*hlod_visibility_changed)(void* user, uint32_t cell, uint32_t actor, bool visible);
  void (*cell_failed)(void* user, uint32_t cell, worldcook_text error);
  void (*layer_changed)(void* user, uint32_t layer, int32_t state);
  /* Pass the task to worldcook_run_task once, on any thread, now or later. Null: the streamer has its own thread. */
  void (*submit)(void* user, worldcook_task* task);
} worldcook_callbacks;

/* Start from worldcook_default_options(). */
typedef struct worldcook_options {
  void* user;
  worldcook_callbacks callbacks;
  uint32_t max_loading_cells;
  double activation_budget;
  uint64_t cache_bytes;
  double unload_margin;
  double location_quantum, rotation_quantum;
  bool stall_on_slow_loading;
  int32_t role;
  int32_t server_streaming, server_streaming_out; /* 1, 0, or -1 for what the world says. */
} worldcook_options;

typedef struct worldcook_shape {
  double radius; /* 0: each grid's loading range, times range_scale. */
  double range_scale;
  double angle; /* The full opening; 360 is a sphere. */
  double location[3];
  double rotation[3];
} worldcook_shape;

/* Start from worldcook_default_source(). What it points to is copied. */
typedef struct worldcook_source {
  const char* name; /* May be null. */
  double location[3];
  double rotation[3]; /* Pitch, yaw, roll. */
  int32_t target_state;
  uint8_t priority;
  bool block_on_slow_loading, sort_by_velocity, force_2d, exclude_grids;
  const char* const* grids;
  size_t grid_count;
  const worldcook_shape* shapes;
  size_t shape_count;
} worldcook_source;

typedef struct worldcook_update_result {
  int32_t rating;
  bool skipped, stalled, will_stall;
  uint32_t ignored_sources;
} worldcook_update_result;

typedef struct worldcook_cell {
  worldcook_text name; /* Valid until the streamer is closed. */
  int32_t requested_state, current_state;
  bool pending_add_to_world, failed;
  uint32_t actor_count; /* 0 unless it is in memory. */
} worldcook_cell;

/* It points into the cell's memory, which stays until cell_unloading returns. */
typedef struct worldcook_actor {
  worldcook_guid guid, parent;
  worldcook_text name, label, class_name, native_class, level;
  double location[3], rotation[4] /* A quaternion: x, y, z, w. */, scale[3];
  double bounds_min[3], bounds_max[3]; /* The minimum is above the maximum if it has none. */
  const worldcook_guid* references;
  size_t reference_count, tag_count, asset_count;
  bool hlod;
  int32_t data_format;
  worldcook_text data;
} worldcook_actor;

typedef struct worldcook_stats {
  uint64_t resident_bytes, peak_resident_bytes, cached_bytes, bytes_read, cells_read, cache_hits, cancelled_loads;
  uint32_t resident_cells, loading_cells, failed_cells;
} worldcook_stats;

WORLDCOOK_API worldcook_options worldcook_default_options(void);
WORLDCOOK_API worldcook_source worldcook_default_source(void);

/* Null options are the defaults. On failure it gives null, and writes as much of the message as fits, with a closing
 * zero. `error` may be null. */
WORLDCOOK_API worldcook_streamer* worldcook_open(const char* path, const worldcook_options* options, char* error,
                                                 size_t error_size);
/* Cancels the loads, waits for those that have begun, and unloads every cell. Null is ignored. */
WORLDCOOK_API void worldcook_close(worldcook_streamer* streamer);
/* Also frees the task. It is safe after the streamer is closed. */
WORLDCOOK_API void worldcook_run_task(worldcook_task* task);

WORLDCOOK_API worldcook_update_result worldcook_update(worldcook_streamer* streamer, double delta_seconds,
                                                       const worldcook_source* sources, size_t source_count);
/* Blocks until each wanted cell is in its state or has failed. */
WORLDCOOK_API worldcook_update_result worldcook_flush(worldcook_streamer* streamer, const worldcook_source* sources,
                                                      size_t source_count);
/* How many cells the sources of the last update still wait for. Failed cells do not count. */
WORLDCOOK_API uint32_t worldcook_waiting_cells(const worldcook_streamer* streamer);
WORLDCOOK_API void worldcook_retry_failed_cells(worldcook_streamer* streamer);
WORLDCOOK_API void worldcook_set_hlods_enabled(worldcook_streamer* streamer, bool enabled);
WORLDCOOK_API void worldcook_set_visible_on_clients(worldcook_streamer* streamer, uint32_t cell, bool visible);
WORLDCOOK_API worldcook_stats worldcook_get_stats(const worldcook_streamer* streamer);

WORLDCOOK_API bool worldcook_find_layer(const worldcook_streamer* streamer, const char* name, uint32_t* layer);
/* False if this role may not change the layer. A client passes from_server to apply a replicated state. */
WORLDCOOK_API bool worldcook_set_layer(worldcook_streamer* streamer, uint32_t layer, int32_t state, bool recursive,
                                       bool from_server);
/* Its effective state. */
WORLDCOOK_API int32_t worldcook_layer_state(const worldcook_streamer* streamer, uint32_t layer);

WORLDCOOK_API uint32_t worldcook_cell_count(const worldcook_streamer* streamer);
WORLDCOOK_API bool worldcook_get_cell(const worldcook_streamer* streamer, uint32_t cell, worldcook_cell* result);
WORLDCOOK_API bool worldcook_get_actor(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor,
                                       worldcook_actor* result);
WORLDCOOK_API worldcook_text worldcook_actor_tag(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor,
                                                 size_t tag);
WORLDCOOK_API worldcook_text worldcook_actor_asset(const worldcook_streamer* streamer, uint32_t cell, uint32_t actor,
                                                   size_t asset);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
