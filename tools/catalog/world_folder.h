#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace worldcook {

/// The `.cells` files in a folder, by their names without that ending. Throws, with the folder's name, if there is
/// none.
std::map<std::string, std::string> listDatabases(const std::string& folder, bool mayBeEmpty = false);
bool isFolder(const std::string& path);

}  // namespace worldcook
