#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace worldcook::testing {

/// A new empty folder, removed with this.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view relative) const { return (path_ / relative).string(); }
  /// Writes a file, making its folders, and gives its full path.
  std::string write(std::string_view relative, std::string_view bytes) const;
  std::string read(std::string_view relative) const;

 private:
  std::filesystem::path path_;
};

}  // namespace worldcook::testing
