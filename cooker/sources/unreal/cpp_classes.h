// The actor classes in the `Source` folders of a project and its plugins.
#pragma once

#include "cooker/sources/unreal/project_files.h"
#include "formats/unreal/project/cpp_source.h"

namespace worldcook {

struct ProjectClass {
  std::string parent;
  /// As `member in file`, from the files that declare and implement it.
  unreal::MentionedMembers mentioned;
};

/// Reads the sources when it is first asked, so a world of stock classes does not depend on them. Any thread may call
/// it.
class CppClasses {
 public:
  CppClasses(const std::vector<Plugin>& plugins, Inputs& inputs) : plugins_(plugins), inputs_(inputs) {}

  /// By its short name. Null if no header declares it.
  const ProjectClass* find(std::string_view name);

 private:
  void readSources();

  const std::vector<Plugin>& plugins_;
  Inputs& inputs_;
  std::once_flag read_;
  std::map<std::string, ProjectClass> byFoldedName_;
};

}  // namespace worldcook
