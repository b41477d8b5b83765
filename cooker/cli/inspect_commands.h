// What the commands that read a cell database share.
#pragma once

#include <functional>
#include <string>

#include "cooker/cli/command_line.h"
#include "formats/database/cell_database.h"

namespace worldcook {

constexpr const char* kDatabaseHelp = "The cell database";

/// Gives what `work` gives, and adds the file's name to the message of any InputError.
int aboutFile(const std::string& file, const std::function<int()>& work);
/// Opens a database for `work`, as aboutFile.
int withDatabase(const std::string& file, const std::function<int(CellDatabase&)>& work);

}  // namespace worldcook
