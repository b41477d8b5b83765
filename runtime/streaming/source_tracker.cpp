#include "runtime/streaming/source_tracker.h"

#include <tuple>

#include "formats/core/measures.h"
#include "runtime/lookup/touches.h"

namespace worldcook {
namespace {

constexpr double kLongestStepSeconds = 5;
constexpr double kTeleportDistance = 10000;
constexpr double kSmoothingSeconds = 0.01;

Vec3 nextVelocity(const TrackedSource& previous, Vec3 location, double deltaSeconds) {
  const Vec3 move = location - previous.latestLocation;
  if (!(deltaSeconds > 0 && deltaSeconds <= kLongestStepSeconds) || length(move) > kTeleportDistance) return {};
  // The same as weighting move / deltaSeconds, which could overflow.
  const double period = std::max(deltaSeconds, kSmoothingSeconds);
  return previous.velocity * (1 - deltaSeconds / period) + move * (1 / period);
}

bool hasFinitePose(const StreamingSource& source) {
  return isFinite(source.location) && isFinite({source.rotation.pitch, source.rotation.yaw, source.rotation.roll});
}

bool sameStep(double a, double b, double quantum) {
  return a == b || (quantum > 0 && std::floor(a / quantum) == std::floor(b / quantum));
}

}  // namespace

SourceTracker::SourceTracker(const CellIndex& index, const StreamerOptions& options)
    : locationQuantum_(options.locationQuantum), rotationQuantum_(options.rotationQuantum) {
  for (const Grid& grid : index.grids) heightMatters_ |= heightRule(index, grid, false) != HeightRule::Ignored;
}

std::uint64_t SourceTracker::addProvider(SourceProvider provider) {
  if (provider) providers_[lastProvider_ + 1] = std::make_shared<SourceProvider>(std::move(provider));
  return ++lastProvider_;
}

bool SourceTracker::observe(std::span<const StreamingSource> given, double deltaSeconds) {
  observed_.clear();
  ignored_ = 0;
  add(given, deltaSeconds);
  // A provider may add and remove providers, itself included.
  for (auto next = providers_.begin(); next != providers_.end();) {
    const auto [number, provider] = *next;
    add((*provider)(), deltaSeconds);
    next = providers_.upper_bound(number);
  }

  if (observed_.size() != tracked_.size()) return true;
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    if (!sameRequest(*observed_[i].source, tracked_[i].source)) return true;
    tracked_[i].latestLocation = observed_[i].source->location;
    tracked_[i].velocity = observed_[i].velocity;
  }
  return false;
}

void SourceTracker::add(std::span<const StreamingSource> sources, double deltaSeconds) {
  for (const StreamingSource& source : sources) {
    if (!hasFinitePose(source)) {
      ++ignored_;
      continue;
    }
    const TrackedSource* previous = find(source.name, observed_.size());
    observed_.push_back({&source, previous ? nextVelocity(*previous, source.location, deltaSeconds) : Vec3{}});
  }
}

void SourceTracker::adopt() {
  tracked_.resize(observed_.size());
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    tracked_[i].source = *observed_[i].source;  // Assigned in place, which reuses its strings and lists.
    tracked_[i].latestLocation = observed_[i].source->location;
    tracked_[i].velocity = observed_[i].velocity;
  }
}

const TrackedSource* SourceTracker::find(std::string_view name, std::size_t hint) const {
  if (name.empty()) return nullptr;
  for (std::size_t i = 0; i < tracked_.size(); ++i) {
    const TrackedSource& tracked = tracked_[(hint + i) % tracked_.size()];
    if (tracked.source.name == name) return &tracked;
  }
  return nullptr;
}

bool SourceTracker::sameRequest(const StreamingSource& a, const StreamingSource& b) const {
  const auto allButPose = [](const StreamingSource& s) {
    return std::tie(s.name, s.targetState, s.priority, s.blockOnSlowLoading, s.sortByVelocity, s.force2D, s.grids,
                    s.excludeGrids, s.shapes);
  };
  const auto sameLength = [&](double Vec3::*axis) {
    return sameStep(a.location.*axis, b.location.*axis, locationQuantum_);
  };
  const auto sameAngle = [&](double Rotator::*axis) {
    return sameStep(a.rotation.*axis, b.rotation.*axis, rotationQuantum_);
  };
  return sameLength(&Vec3::x) && sameLength(&Vec3::y) && sameAngle(&Rotator::yaw) &&
         (!heightMatters_ || (sameLength(&Vec3::z) && sameAngle(&Rotator::pitch) && sameAngle(&Rotator::roll))) &&
         allButPose(a) == allButPose(b);
}

}  // namespace worldcook
