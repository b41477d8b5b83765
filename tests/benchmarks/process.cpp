#include "tests/benchmarks/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <stdexcept>

namespace worldcook::bench {

Cost run(std::vector<std::string> command, int worstStatus) {
  command[0] = std::filesystem::read_symlink("/proc/self/exe").replace_filename(command[0]);
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
  }
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  const bool ran = posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0 &&
                   wait4(child, &status, 0, &usage) == child;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&quiet);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > worstStatus) {
    throw std::runtime_error(fmt::format("this failed: {}", fmt::join(command, " ")));
  }
  return {time.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

void evictFromCache(const std::vector<std::string>& paths) {
  const auto evict = [](const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY);
    posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
    close(file);
  };
  for (const std::string& path : paths) {
    evict(path);
    if (!std::filesystem::is_directory(path)) continue;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) evict(entry);
  }
}

void settleDisk() {
  sync();
}

}  // namespace worldcook::bench
