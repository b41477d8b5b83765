#include "tools/stream/route_player.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <memory>
#include <set>
#include <thread>
#include <utility>

#include "base/system/files.h"
#include "formats/core/error.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"
#include "tools/stream/playback_recorder.h"
#include "worldcook/game_instance.h"

namespace worldcook {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class RoutePlayer {
 public:
  RoutePlayer(const std::filesystem::path& database, const Route& route, const PlayOptions& options)
      : database_(database),
        route_(route),
        options_(options),
        disk_(options.disk),
        recorder_(options.realTime ? nullptr : &disk_),
        game_(gameOptions()) {
    for (const RouteSource& source : route.sources) {
      for (const Waypoint& point : source.path) {
        if (!point.label.empty()) labels_.push_back(&point);
      }
    }
    std::ranges::stable_sort(labels_, {}, &Waypoint::time);
  }

  Playback play() {
    const auto lastFrame = static_cast<std::uint64_t>(std::ceil(route_.duration * route_.frameRate));
    for (std::uint64_t frame = 0; frame <= lastFrame; ++frame) {
      const Clock::time_point began = Clock::now();
      recorder_.time = static_cast<double>(frame) / route_.frameRate;
      placeSources();
      if (frame == 0) begin();
      while (const RouteEvent* event = takeDueEvent(true)) event->layerState ? setLayer(*event) : travel(*event);
      playFrame();
      recorder_.measureMilestones(frame == lastFrame);
      if (options_.realTime) std::this_thread::sleep_until(began + Seconds(1 / route_.frameRate));
    }
    recorder_.playback.frames = lastFrame + 1;
    checkGridNames();
    return recorder_.finish();
  }

 private:
  GameOptions gameOptions() {
    GameOptions game{.defaultMap = toUtf8(database_.filename()), .streaming = options_.streaming};
    game.findMap = [this](const std::string& map) { return fileOf(map); };
    game.mapsOpened = [this](World& world) { enterMap(*world.streamer()); };
    game.streaming.listener = &recorder_;
    if (!options_.realTime) {
      game.streaming.submit = [this](Task task) { disk_.submit(std::move(task)); };
      game.streaming.clock = [this] { return activationSeconds(); };
    }
    return game;
  }

  std::filesystem::path fileOf(const std::string& map) const {
    if (map == toUtf8(database_.filename()) || map == toUtf8(database_.stem())) return database_;
    return database_.parent_path() / toPath(map + ".cells");
  }

  double activationSeconds() const {
    return static_cast<double>(recorder_.actorsActivated()) * options_.secondsPerActor;
  }
  Streamer& streamer() const { return *context_.world()->streamer(); }

  void placeSources() {
    sources_.clear();
    for (const RouteSource& track : route_.sources) {
      if (!placeSource(track, recorder_.time, sources_.emplace_back(track.settings))) sources_.pop_back();
    }
  }

  const RouteEvent* takeDueEvent(bool travelsToo) {
    if (nextEvent_ == route_.events.size()) return nullptr;
    const RouteEvent& event = route_.events[nextEvent_];
    if (event.time > recorder_.time || !(event.layerState || travelsToo)) return nullptr;
    ++nextEvent_;
    return &event;
  }

  void begin() {
    context_.travel("");
    if (!loadMap()) throw std::runtime_error(context_.travelError());
  }

  void travel(const RouteEvent& event) {
    disk_.dropTasks();
    context_.travel(event.target.text, event.travelType);
    recorder_.noteHappening("travel to " + event.target.text);
    if (!loadMap()) route_.fail(event.target, context_.travelError());
  }

  bool loadMap() {
    const double seconds = tick(0).seconds;
    if (failure_) std::rethrow_exception(failure_);
    if (!context_.travelError().empty()) return false;
    recorder_.playback.visits.back().loadSeconds = seconds;
    return true;
  }

  // Layers that are set as a map opens belong to its first load. This runs inside a tick, which must not throw.
  void enterMap(Streamer& streamer) {
    const bool first = recorder_.playback.visits.empty();
    const std::filesystem::path file = fileOf(context_.lastUrl().map);
    enteredMap_ = true;
    try {
      recorder_.beginVisit(streamer, file, file == database_);
      for (const Grid& grid : streamer.index().grids) gridNames_.insert(grid.name);
      layerFinder_ = std::make_unique<LayerFinder>(streamer.index());
      if (first) {
        recorder_.playback.warnings = applyLayerChoice(streamer, options_.layers);
        if (std::ranges::all_of(route_.events, [](const RouteEvent& event) { return event.layerState.has_value(); }))
          checkGridNames();
      }
      while (const RouteEvent* event = takeDueEvent(false)) setLayer(*event);
    } catch (const std::exception&) {
      failure_ = std::current_exception();
    }
  }

  // A route that travels may name the grids of its other maps, so it is checked only at its end.
  void checkGridNames() const {
    for (const RouteSource& source : route_.sources) {
      for (const RouteName& grid : source.grids) {
        if (std::ranges::any_of(gridNames_, [&](std::string_view name) { return sameName(name, grid.text); })) continue;
        route_.fail(grid, fmt::format("the world has no grid \"{}\"{}", grid.text, didYouMean(grid.text, gridNames_)));
      }
    }
  }

  // A server passes over a client's layers, so that one route serves both.
  void setLayer(const RouteEvent& event) try {
    const std::uint32_t layer = layerFinder_->requireRuntime(event.target.text);
    const StreamingState state = event.layerState.value_or(StreamingState::Unloaded);
    if (!streamer().setLayerState(layer, state, {.recursive = event.recursive})) return;
    recorder_.noteHappening(fmt::format("{} {}", streamer().index().layers[layer].name, toString(state)));
  } catch (const InputError& error) {
    route_.fail(event.target, error.what());
  }

  void playFrame() {
    const Tick done = tick(1 / route_.frameRate);
    if (done.stalled) recorder_.playback.stalls.push_back({recorder_.time, done.seconds});
    for (; nextLabel_ < labels_.size() && labels_[nextLabel_]->time <= recorder_.time; ++nextLabel_) {
      recorder_.noteHappening(labels_[nextLabel_]->label);
    }
  }

  struct Tick {
    bool stalled;
    double seconds;  ///< For a tick that blocks.
  };

  Tick tick(double deltaSeconds) {
    const Clock::time_point began = Clock::now();
    const double activatedBefore = activationSeconds();
    const std::uint64_t delivered = disk_.advance(deltaSeconds);
    const UpdateResult result = context_.tick(deltaSeconds, sources_);
    if (!context_.travelError().empty()) return {};
    const std::uint64_t read = recorder_.observe(result.rating);
    if (options_.realTime) return {result.stalled, Seconds(Clock::now() - began).count()};
    if (!std::exchange(enteredMap_, false) && !result.stalled) return {};
    return {result.stalled, disk_.waitFor(read - std::min(read, delivered)) + activationSeconds() - activatedBefore};
  }

  const std::filesystem::path& database_;
  const Route& route_;
  const PlayOptions& options_;
  SimulatedDisk disk_;
  PlaybackRecorder recorder_;
  std::vector<StreamingSource> sources_;
  std::vector<const Waypoint*> labels_;
  std::unique_ptr<LayerFinder> layerFinder_;  // For the map that is open.
  std::set<std::string> gridNames_;
  std::size_t nextEvent_ = 0, nextLabel_ = 0;
  bool enteredMap_ = false;
  std::exception_ptr failure_;
  GameInstance game_;
  WorldContext& context_ = game_.createContext();
};

}  // namespace

Playback playRoute(const std::filesystem::path& database, const Route& route, const PlayOptions& options) {
  return RoutePlayer(database, route, options).play();
}

}  // namespace worldcook
