#include "formats/unreal/project/core_redirects.h"

#include "formats/core/names.h"
#include "formats/level/descriptor.h"

namespace worldcook::unreal {

CoreRedirects::CoreRedirects(const std::vector<CoreRedirect>& rules) {
  for (const CoreRedirect& rule : rules) {
    if (!rule.matchesPart) {
      (rule.ofPackage ? packages_ : objects_).emplace(foldCase(rule.oldName), rule.newName);
    } else if (rule.ofPackage) {
      partial_.push_back({foldCase(rule.oldName), rule.newName});
    }
  }
  // An asset that moves takes its package along, but a C++ class does not take its module.
  for (const auto& [oldName, newName] : objects_) {
    if (oldName.starts_with('/') && !oldName.starts_with("/script/") && newName.starts_with('/') &&
        !newName.starts_with("/Script/")) {
      packages_.emplace(packageOf(oldName), packageOf(newName));
    }
  }
}

std::string CoreRedirects::ofPackage(std::string_view package) const {
  const std::string folded = foldCase(package);
  if (const auto found = packages_.find(folded); found != packages_.end()) return found->second;
  for (const CoreRedirect& rule : partial_) {
    if (const std::size_t at = folded.find(rule.oldName); at != std::string::npos)
      return std::string(package).replace(at, rule.oldName.size(), rule.newName);
  }
  return std::string(package);
}

std::string CoreRedirects::ofClass(std::string_view classPath) const {
  std::string name(shortName(classPath));
  auto found = objects_.find(foldCase(classPath));
  if (found == objects_.end()) found = objects_.find(foldCase(name));
  if (found != objects_.end()) name = found->second;
  // A name without its package keeps the one that it had.
  return name.starts_with('/') || !classPath.starts_with('/') ? name : ofPackage(packageOf(classPath)) + '.' + name;
}

}  // namespace worldcook::unreal
