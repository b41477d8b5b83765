#include "tools/stream/route.h"

#include <fmt/format.h>

#include "base/system/files.h"
#include "formats/core/error.h"
#include "formats/core/measures.h"
#include "formats/database/index_codec.h"
#include "formats/json/document.h"
#include "tools/catalog/about_file.h"

namespace worldcook {
namespace {

using json::Value;

// After the last waypoint or event, so that what it sets off is seen.
constexpr double kSettlingSeconds = 1;

double positive(const Value& value) {
  if (value.number() <= 0) value.mustBe("more than 0");
  return value.number();
}

RouteName readName(const Value& value, const Route& route) {
  return {std::string(value.text()), static_cast<std::size_t>(value.raw().data() - route.text.data())};
}

SourceShape readShape(const Value& object) {
  object.allowKeys({"radius", "range_scale", "angle", "location", "rotation"});
  SourceShape shape;
  if (const Value* radius = object.find("radius")) shape.radius = positive(*radius);
  if (const Value* scale = object.find("range_scale")) {
    if (shape.radius) scale->failAtKey("a shape has a \"radius\" or a \"range_scale\", not both");
    shape.rangeScale = positive(*scale);
  }
  if (const Value* angle = object.find("angle")) {
    shape.angle = positive(*angle);
    if (shape.angle > 360) angle->mustBe("360 or less");
  }
  if (const Value* location = object.find("location")) shape.location = location->vec3();
  if (const Value* rotation = object.find("rotation")) {
    const Vec3 angles = rotation->vec3();
    shape.rotation = {angles.x, angles.y, angles.z};
  }
  return shape;
}

double arrivalTime(const Value& object, const Waypoint& from, const Waypoint& to, const Value* speed) {
  if (const Value* time = object.find("time")) return time->numberAtLeast(from.time);
  if (to.teleport || to.location == from.location) return from.time;
  if (!speed) object.fail("this waypoint needs a \"time\", or its source a \"speed\"");
  return from.time + length(to.location - from.location) / positive(*speed);
}

std::vector<Waypoint> readPath(const Value& list, const Value* speed) {
  std::vector<Waypoint> path;
  for (const Value& object : list.items()) {
    object.allowKeys({"at", "time", "teleport", "wait", "yaw", "label"});
    Waypoint point{.location = object.get("at").vec3(), .teleport = object.flag("teleport", false)};
    const Waypoint previous = path.empty() ? point : path.back();
    const Vec3 move = point.location - previous.location;
    point.time = arrivalTime(object, previous, point, speed);
    point.yaw =
        point.teleport || flattened(move) == Vec3{} ? previous.yaw : std::atan2(move.y, move.x) / kRadiansPerDegree;
    if (const Value* yaw = object.find("yaw")) point.yaw = yaw->number();
    if (const Value* label = object.find("label")) point.label = label->name();
    path.push_back(point);
    if (const Value* wait = object.find("wait")) {
      path.push_back({point.time + wait->numberAtLeast(0), point.location, point.yaw});
    }
  }
  if (path.empty()) list.mustBe("a list of at least one waypoint");
  return path;
}

RouteSource readSource(const Value& object, const Route& route) {
  object.allowKeys({"name", "path", "speed", "until", "state", "priority", "blocks", "sort_by_velocity", "force_2d",
                    "grids", "exclude_grids", "shapes"});
  RouteSource source{.path = readPath(object.get("path"), object.find("speed"))};
  StreamingSource& settings = source.settings;
  settings.name = object.get("name").name();
  for (const RouteSource& other : route.sources) {
    if (other.settings.name == settings.name) object.get("name").fail("another source has this name; rename one");
  }
  if (const Value* until = object.find("until")) source.until = until->numberAtLeast(source.path.front().time);
  if (const Value* state = object.find("state");
      state && state->choice(std::span(kStreamingStateNames).subspan(1)) == 0) {
    settings.targetState = StreamingState::Loaded;
  }
  if (const Value* priority = object.find("priority")) {
    if (priority->integer() < 0 || priority->integer() > UINT8_MAX) priority->mustBe("from 0 to 255");
    settings.priority = static_cast<std::uint8_t>(priority->integer());
  }
  settings.blockOnSlowLoading = object.flag("blocks", false);
  settings.sortByVelocity = object.flag("sort_by_velocity", false);
  settings.force2D = object.flag("force_2d", false);

  const Value *included = object.find("grids"), *excluded = object.find("exclude_grids");
  if (included && excluded) excluded->failAtKey("a source has \"grids\" or \"exclude_grids\", not both");
  settings.excludeGrids = excluded != nullptr;
  if (const Value* grids = included ? included : excluded) {
    for (const Value& grid : grids->items()) {
      source.grids.push_back(readName(grid, route));
      settings.grids.emplace_back(grid.name());
    }
  }
  if (const Value* shapes = object.find("shapes")) {
    for (const Value& shape : shapes->items()) settings.shapes.push_back(readShape(shape));
  }
  return source;
}

RouteEvent readEvent(const Value& object, const Route& route) {
  object.allowKeys({"time", "layer", "state", "recursive", "travel", "type"});
  RouteEvent event{.time = object.get("time").numberAtLeast(0)};
  if (const Value* url = object.find("travel")) {
    object.allowKeys({"time", "travel", "type"});
    event.target = readName(*url, route);
    if (const Value* type = object.find("type")) {
      event.travelType = type->choiceOf<TravelType>({"absolute", "partial", "relative"});
    }
  } else {
    object.allowKeys({"time", "layer", "state", "recursive"});
    event.target = readName(object.get("layer"), route);
    event.layerState = object.get("state").choiceOf<StreamingState>(kStreamingStateNames);
    event.recursive = object.flag("recursive", false);
  }
  return event;
}

void parse(Route& route) {
  json::Document document;
  const Value& root = document.parse(route.text);
  root.allowKeys({"worldcook_route", "sources", "events", "frame_rate", "duration", "$schema"});
  if (const Value& version = root.get("worldcook_route"); version.integer() != 1) {
    version.fail("this worldcook reads routes of version 1; use a newer worldcook");
  }
  if (const Value* rate = root.find("frame_rate")) route.frameRate = rate->numberAtLeast(1);

  for (const Value& object : root.get("sources").items()) {
    if (route.sources.size() == kMaxRouteSources) object.fail(fmt::format("more than {} sources", kMaxRouteSources));
    route.sources.push_back(readSource(object, route));
    route.duration = std::max(route.duration, route.sources.back().path.back().time);
  }
  if (const Value* events = root.find("events")) {
    for (const Value& object : events->items()) route.events.push_back(readEvent(object, route));
    std::ranges::stable_sort(route.events, {}, &RouteEvent::time);
  }
  if (!route.events.empty()) route.duration = std::max(route.duration, route.events.back().time);

  const Value* duration = root.find("duration");
  route.duration = duration ? duration->numberAtLeast(0) : route.duration + kSettlingSeconds;
  if (!(route.duration * route.frameRate <= kMaxRouteFrames)) {
    (duration ? *duration : root)
        .fail(fmt::format("the route lasts {:g} s, which is more than {} frames; shorten it or lower \"frame_rate\"",
                          route.duration, kMaxRouteFrames));
  }
}

[[noreturn]] void failAt(const std::string& file, int line, int column, const std::string& message) {
  throw std::runtime_error(fmt::format("{}{}: {}", file, line ? fmt::format(":{}:{}", line, column) : "", message));
}

}  // namespace

void Route::fail(const RouteName& at, const std::string& message) const {
  const json::Position position = json::wholeFile(text).positionAt(text.data() + at.offset);
  failAt(file, position.line, position.column, message);
}

Route parseRoute(std::string name, std::string text) {
  Route route{.file = std::move(name), .text = std::move(text)};
  try {
    parse(route);
  } catch (const InputError& error) {
    failAt(route.file, error.line, error.column, error.what());
  }
  return route;
}

Route readRoute(const std::filesystem::path& file) {
  return parseRoute(toUtf8(file), aboutFile(toUtf8(file), [&] { return readFile(file); }));
}

bool placeSource(const RouteSource& track, double time, StreamingSource& source) {
  const auto next = std::ranges::upper_bound(track.path, time, {}, &Waypoint::time);
  if (next == track.path.begin() || time >= track.until) return false;
  const Waypoint& last = *(next - 1);
  const bool moving = next != track.path.end() && !next->teleport;
  source.location = last.location;
  source.rotation.yaw = moving ? next->yaw : last.yaw;
  if (moving)
    source.location =
        last.location + (next->location - last.location) * ((time - last.time) / (next->time - last.time));
  return true;
}

}  // namespace worldcook
