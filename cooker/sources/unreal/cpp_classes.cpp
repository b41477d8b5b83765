#include "cooker/sources/unreal/cpp_classes.h"

#include <algorithm>

#include "formats/core/names.h"

namespace worldcook {
namespace {

std::vector<InputFile> listSources(const std::vector<Plugin>& plugins, Inputs& inputs) {
  std::vector<std::string> folders{"Source"};
  for (const Plugin& plugin : plugins) folders.push_back(joinPath(plugin.folder, "Source"));
  std::vector<InputFile> files;
  for (const std::string& folder : folders) {
    for (const char* suffix : {".h", ".cpp"}) {
      const FileTree& tree = inputs.list(folder, {suffix});
      for (const ListedFile& file : tree.files)
        files.push_back({.path = joinPath(tree.folder, file.path), .fingerprint = file.fingerprint});
    }
  }
  std::ranges::sort(files, {}, &InputFile::path);
  return files;
}

void addMentions(const unreal::MentionedMembers& inFile, const std::string& file, unreal::MentionedMembers& ofClass) {
  using Members = unreal::MentionedMembers;
  for (const auto group : {&Members::streaming, &Members::editorOnly, &Members::mainWorldOnly}) {
    if ((ofClass.*group).empty() && !(inFile.*group).empty()) ofClass.*group = inFile.*group + " in " + file;
  }
}

}  // namespace

void CppClasses::readSources() {
  const std::vector<InputFile> files = listSources(plugins_, inputs_);
  std::vector<const unreal::CppSource*> sources(files.size());
  parallelFor(files.size(), 16, [&](std::size_t i) {
    try {
      sources[i] = &inputs_.parse(files[i], unreal::readCppSource);
    } catch (const InputError&) {
      // It is no text that a compiler would take. The inputs record a failed read.
    }
  });
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!sources[i]) continue;
    for (const unreal::CppClass& declared : sources[i]->declared) {
      addMentions(
          sources[i]->mentioned, files[i].path,
          byFoldedName_.try_emplace(foldCase(declared.name), ProjectClass{declared.parent}).first->second.mentioned);
    }
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!sources[i]) continue;
    for (const std::string& name : sources[i]->implemented) {
      if (const auto found = byFoldedName_.find(foldCase(name)); found != byFoldedName_.end())
        addMentions(sources[i]->mentioned, files[i].path, found->second.mentioned);
    }
  }
}

const ProjectClass* CppClasses::find(std::string_view name) {
  std::call_once(read_, [&] { readSources(); });
  const auto found = byFoldedName_.find(foldCase(name));
  return found == byFoldedName_.end() ? nullptr : &found->second;
}

}  // namespace worldcook
