#include "tests/support/temp_folder.h"

#include <fstream>
#include <random>
#include <sstream>

namespace worldcook::testing {

TempFolder::TempFolder() {
  do {
    path_ = std::filesystem::temp_directory_path() / ("worldcook-test-" + std::to_string(std::random_device()()));
  } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view relative, std::string_view bytes) const {
  const std::filesystem::path file = path_ / relative;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  // The file system's own clock ticks so slowly that two writes could have one time.
  std::filesystem::last_write_time(file, std::chrono::file_clock::now());
  return file.string();
}

std::string TempFolder::read(std::string_view relative) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path_ / relative, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace worldcook::testing
