// Files of an older format version are never changed. They are read through views that give them today's form.
#pragma once

#include <filesystem>

#include "formats/database/cell_database.h"

namespace worldcook {

/// A database whose tables and views are those of today's version, whichever it has. Failures throw InputError.
class MigratedDatabase : public CellDatabase {
 public:
  explicit MigratedDatabase(const std::filesystem::path& file);
};

/// Version 1 has no asset graph: it knows only the files that actors name, and takes their sizes for their weights.
inline bool hasAssetGraph(const CellDatabase& database) {
  return database.formatVersion() >= 2;
}

}  // namespace worldcook
