#include "formats/unreal/files/world_tile.h"

#include "formats/unreal/package/package_summary.h"

namespace worldcook::unreal {

std::optional<WorldTile> readWorldTile(std::string_view bytes) {
  const PackageSummary summary = readSummary(bytes);
  if (!readRedirection(bytes, summary).empty()) return std::nullopt;
  for (RegistryReader registry(bytes, summary); const auto object = registry.next();) {
    if (object->value("LevelIsPartitioned") == "1") return std::nullopt;
  }
  WorldTile tile;
  if (summary.worldTileOffset == 0) return tile;

  ByteReader in(bytes);
  in.seek(summary.worldTileOffset);
  const auto coordinate = [&] { return static_cast<double>(in.read<std::int32_t>()); };
  tile.position = {coordinate(), coordinate(), summary.versions.custom.fortnite >= 1 ? coordinate() : 0};
  readBox(in, summary.versions.hasDoubles());
  readText(in);  // layer
  in.skip(16);   // reserved, and the streaming distance
  tile.streamsByDistance = readBool32(in);
  in.skip(4);  // hidden in the editor
  tile.parent = readText(in).str();
  return tile;
}

}  // namespace worldcook::unreal
