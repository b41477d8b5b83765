#include "cooker/sources/formats.h"

#include <algorithm>

#include "cooker/sources/json/json_source.h"
#include "cooker/sources/unreal/unreal_source.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

constexpr std::array kInputFormats = {&kUnrealFormat, &kJsonFormat};

const InputFormat& formatOf(const std::string& map) {
  std::string known;
  for (const InputFormat* format : kInputFormats) {
    if (foldCase(map).ends_with(format->levelSuffix)) return *format;
    known.append(known.empty() ? "" : " or ").append(format->levelSuffix);
  }
  throw InputError(map + ": not a level; name a " + known + " file, or cook a .uproject");
}

}  // namespace

MapLocation locateMap(const std::filesystem::path& map) {
  // Links are not resolved before the search: a project may link its `Content` from elsewhere.
  const std::filesystem::path full = std::filesystem::absolute(map).lexically_normal();
  MapLocation location = formatOf(toUtf8(map)).locateProject(full);
  location.map = toUtf8(full.lexically_relative(location.root));
  location.root = std::filesystem::weakly_canonical(location.root);
  return location;
}

std::unique_ptr<Source> openSource(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                   ActorStore& store, Progress& progress, Diagnostics& diagnostics) {
  return formatOf(location.map).open(location, options, inputs, store, progress, diagnostics);
}

}  // namespace worldcook
