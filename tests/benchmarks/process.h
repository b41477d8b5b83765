#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace worldcook::bench {

struct Cost {
  double seconds = 0;
  double peakMebibytes = 0;
};

/// Runs a program from beside this one, without its output. Throws if it exits with more than `worstStatus`.
Cost run(std::vector<std::string> command, int worstStatus = 0);

/// Has the system forget the content of these files, and of those in these folders.
void evictFromCache(const std::vector<std::string>& paths);
/// Waits until what was written is on the disk, so that a run does not pay for the one before it.
void settleDisk();

}  // namespace worldcook::bench
