#pragma once

#include <map>
#include <memory>

#include "worldcook/streamer.h"

namespace worldcook {

struct TrackedSource {
  StreamingSource source;  ///< As it was when cells were last looked for.
  Vec3 latestLocation;
  Vec3 velocity;
};

/// Collects each frame's sources, follows their velocities, and tells whether they have changed enough to matter.
class SourceTracker {
 public:
  SourceTracker(const CellIndex& index, const StreamerOptions& options);

  std::uint64_t addProvider(SourceProvider provider);
  void removeProvider(std::uint64_t provider) { providers_.erase(provider); }

  /// Takes the given sources and the providers'. True if they differ from the tracked ones by more than the quanta.
  bool observe(std::span<const StreamingSource> given, double deltaSeconds);
  /// Makes the observed sources the tracked ones. It must follow an observe() that gave true.
  void adopt();

  std::span<const TrackedSource> sources() const { return tracked_; }
  std::uint32_t ignoredCount() const { return ignored_; }
  /// Null for an unknown or empty name. `hint` is where it probably is.
  const TrackedSource* find(std::string_view name, std::size_t hint = 0) const;

 private:
  struct Observed {
    const StreamingSource* source;
    Vec3 velocity;
  };

  void add(std::span<const StreamingSource> sources, double deltaSeconds);
  bool sameRequest(const StreamingSource& a, const StreamingSource& b) const;

  double locationQuantum_, rotationQuantum_;
  bool heightMatters_ = false;
  std::map<std::uint64_t, std::shared_ptr<SourceProvider>> providers_;
  std::uint64_t lastProvider_ = 0;
  std::vector<Observed> observed_;
  std::vector<TrackedSource> tracked_;
  std::uint32_t ignored_ = 0;
};

}  // namespace worldcook
