// Worlds of any size, in the shapes that users bring. The same arguments give the same files.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace worldcook::bench {

struct Shape {
  std::string name;
  std::string description;
  bool scales;  ///< Otherwise it has one size.
  /// Writes the world into an empty folder, and gives its map's path there.
  std::string (*write)(const std::filesystem::path& folder, std::size_t actors);
};

std::span<const Shape> shapes();

/// Writes the world under `folder`, unless it is there already, and gives its own folder and its map.
std::pair<std::filesystem::path, std::filesystem::path> makeWorld(const Shape& shape, std::size_t actors,
                                                                  const std::filesystem::path& folder);

}  // namespace worldcook::bench
