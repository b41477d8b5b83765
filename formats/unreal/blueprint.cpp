#include "formats/unreal/blueprint.h"

namespace worldcook::unreal {
namespace {

constexpr std::string_view kTemplateSuffix = "_GEN_VARIABLE";

// A package can also hold leftovers of its class, such as SKEL_Door_C.
Ref findGeneratedClass(const Package& package) {
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    if (package.outer(ref) != 0 || !package.className(ref).stem.bytes().ends_with("GeneratedClass")) continue;
    const std::string name = package.object(ref).name.str();
    if (!name.starts_with("SKEL_") && !name.starts_with("REINST_") && !name.starts_with("TRASHCLASS_")) return ref;
  }
  return 0;
}

}  // namespace

std::optional<BlueprintExports> findBlueprintExports(const Package& package) {
  const Ref generated = findGeneratedClass(package);
  if (generated == 0) return std::nullopt;
  BlueprintExports found{package.path(package.object(generated).super)};
  for (Ref ref = 1; ref <= package.exportCount() && found.defaultObject == 0; ++ref) {
    if (package.outer(ref) == 0 && package.object(ref).classRef == generated) found.defaultObject = ref;
  }
  for (Ref ref = 1; ref <= package.exportCount(); ++ref) {
    const Ref outer = package.outer(ref);
    if (outer == 0 || (outer != generated && outer != found.defaultObject)) continue;
    std::string name = package.object(ref).name.str();
    if (outer == generated) {
      if (!name.ends_with(kTemplateSuffix)) continue;
      name.resize(name.size() - kTemplateSuffix.size());
    }
    found.components.emplace_back(std::move(name), ref);
  }
  return found;
}

}  // namespace worldcook::unreal
