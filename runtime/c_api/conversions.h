// Between the C structs and the C++ ones.
#pragma once

#include "worldcook/streamer.h"
#include "worldcook/worldcook.h"

namespace worldcook {

inline worldcook_text toC(std::string_view text) {
  return {text.empty() ? "" : text.data(), text.size()};
}
worldcook_update_result toC(const UpdateResult& result);
worldcook_actor toC(const ActorView& actor);
worldcook_stats toC(const StreamingStats& stats);

/// A value out of range becomes the nearest state.
StreamingState stateFromC(std::int32_t state);
/// All but the listener.
StreamerOptions fromC(const worldcook_options& options);
/// Reuses the memory that `source` has.
void assignFromC(const worldcook_source& given, StreamingSource& source);

}  // namespace worldcook

// NOLINTNEXTLINE(readability-identifier-naming)
struct worldcook_task {
  worldcook::Task task;
};
