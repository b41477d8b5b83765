#include "tools/cli/inspect_commands.h"

#include "tools/catalog/world_folder.h"
#include "tools/names/names.h"

namespace worldcook {

void addNamesCommand(const AddCommand& add) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  add("names", "Copy standard input, with each actor's label after its hashed file name",
      "worldcook names cooked-main < changes.txt\n  git status --short | worldcook names")
      .option("DB", "", *paths, "Databases, or folders of them, that know files which are no longer on disk")
      .run([paths](Console& console) {
        std::vector<std::string> files;
        for (const std::string& path : *paths) {
          if (!isFolder(path)) files.push_back(path);
          for (const auto& [name, file] : isFolder(path) ? listDatabases(path) : std::map<std::string, std::string>())
            files.push_back(file);
        }
        std::vector<std::unique_ptr<OpenDatabase>> databases;
        std::vector<Catalog*> catalogs;
        for (const std::string& file : files) {
          databases.push_back(aboutFile(file, [&] { return std::make_unique<OpenDatabase>(toPath(file)); }));
          catalogs.push_back(&databases.back()->catalog);
        }
        ActorLabels labels(catalogs);
        for (std::string line; console.in && std::getline(*console.in, line);)
          console.out << labels.label(line) << (console.in->eof() ? "" : "\n");
        return kExitSuccess;
      });
}

}  // namespace worldcook
