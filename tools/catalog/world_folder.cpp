#include "tools/catalog/world_folder.h"

#include "base/system/files.h"

namespace worldcook {

std::map<std::string, std::string> listDatabases(const std::string& folder, bool mayBeEmpty) {
  std::map<std::string, std::string> files;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(toPath(folder))) {
    if (entry.path().extension() == ".cells") files[toUtf8(entry.path().stem())] = toUtf8(entry.path());
  }
  if (files.empty() && !mayBeEmpty)
    throw std::runtime_error(
        folder + ": holds no .cells file; cook a project into it with `worldcook cook GAME.uproject -o FOLDER`");
  return files;
}

bool isFolder(const std::string& path) {
  return std::filesystem::is_directory(toPath(path));
}

}  // namespace worldcook
