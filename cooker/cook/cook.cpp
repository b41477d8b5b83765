#include "cooker/cook/cook.h"

#include <chrono>

#include "cooker/cook/depfile.h"
#include "cooker/cook/map_cook.h"
#include "cooker/cook/outputs.h"

namespace worldcook {

std::string folderForMessages(const MapLocation& location, const std::filesystem::path& map) {
  const std::filesystem::path relative = location.root.lexically_relative(std::filesystem::current_path());
  return toUtf8(map.is_absolute() || relative.empty() ? location.root : relative);
}

CookResult cookMap(Project& project, const MapLocation& location, const CookOptions& options) try {
  const auto start = std::chrono::steady_clock::now();
  prepareOutputs(options);
  MapCook cook(project, location, options);
  cook.scan();
  CookResult result = cook.finish();
  result.projectFolder = folderForMessages(location, options.map);
  if (options.depfile && options.output && result.output != OutputState::NotWritten) {
    result.unreadableToNinja = writeDepfile(options, location, cook.inputs().watchedPaths());
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (options.report) writeOutput(*options.report, kReportOutput, reportOf(result));
  return result;
} catch (const std::system_error& error) {
  // Reading reports its own failures, file by file.
  throwUnwritable(options.output.value_or("the output"), error.code().message());
}

}  // namespace worldcook
