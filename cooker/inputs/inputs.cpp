#include "cooker/inputs/inputs.h"

#include <algorithm>

#include "base/system/files.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

constexpr Fingerprint kAbsent = 2;

Fingerprint answerOf(const std::optional<InputFile>& file) {
  return file ? file->fingerprint : kAbsent;
}

// Each fingerprint covers its path, so a sum is safe against swapped files, and needs no order.
template <class Files, class FingerprintOf>
Fingerprint answerOf(const FileTree& tree, const Files& files, const FingerprintOf& fingerprintOfFile) {
  if (!tree.unreadableFolders.empty()) return kUnsettled;
  std::uint64_t sum = 0;
  for (const auto& file : files) {
    const Fingerprint fingerprint = std::invoke(fingerprintOfFile, file);
    if (fingerprint == kUnsettled) return kUnsettled;
    sum += fingerprint;
  }
  return hash64(tree.folder, sum) | 1;
}

Fingerprint answerOf(const FileTree& tree) {
  return answerOf(tree, tree.files, &ListedFile::fingerprint);
}

}  // namespace

const std::optional<InputFile>& Inputs::find(const std::string& path) {
  const FileAnswer& answer = project_.disk.find(path);
  const std::lock_guard lock(mutex_);
  files_.try_emplace(path, &answer);
  return answer.file;
}

const FileTree& Inputs::list(const std::string& folder, const FileFilter& filter, bool fingerprints) {
  const TreeAnswer& answer = project_.disk.list(folder, filter, fingerprints);
  const AskedTree asked{&answer, answerOf(answer.tree)};
  const std::lock_guard lock(mutex_);
  trees_.insert_or_assign({folder, filter}, asked);
  return answer.tree;
}

void Inputs::recordOpened(const FileTree& tree, std::span<const Fingerprint> fingerprints) {
  const Fingerprint whole = answerOf(tree, fingerprints, std::identity());
  const std::lock_guard lock(mutex_);
  for (auto& [question, asked] : trees_) {
    if (&asked.answer->tree == &tree) asked.fingerprint = whole;
  }
}

std::string Inputs::read(const std::string& path) const {
  return readFile(root() / toPath(path));
}

std::vector<Dependency> Inputs::changedSince(const std::vector<Dependency>& earlier) {
  std::vector<Fingerprint> answers(earlier.size());
  parallelFor(earlier.size(), 4, [&](std::size_t i) {
    const Dependency& question = earlier[i];
    answers[i] = question.tree ? answerOf(list(question.path, *question.tree)) : answerOf(find(question.path));
  });
  std::vector<Dependency> changed;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (answers[i] == kUnsettled || answers[i] != earlier[i].answer) changed.push_back(earlier[i]);
  }
  return changed;
}

std::vector<Dependency> Inputs::dependencies() const {
  std::vector<Dependency> all;
  all.reserve(trees_.size() + files_.size());
  for (const auto& [question, asked] : trees_) all.push_back({question.first, question.second, asked.fingerprint});
  for (const auto& [path, answer] : files_) all.push_back({path, std::nullopt, answerOf(answer->file)});
  return all;
}

std::vector<ParsedFile> Inputs::parsedFiles() const {
  std::vector<ParsedFile> all;
  all.reserve(parsed_.size());
  for (const ParsedFile* file : parsed_) all.push_back(*file);
  return all;
}

std::vector<std::string> Inputs::watchedPaths() const {
  std::vector<std::string> paths;
  const auto add = [&](const std::string& relative) {
    std::string path = toUtf8((root() / toPath(relative)).lexically_normal());
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    return paths.emplace_back(std::move(path));
  };
  for (const auto& [path, answer] : files_) add(answer->existingPart);
  for (const auto& [question, asked] : trees_) {
    const std::string folder = add(asked.answer->existingPart);
    for (const ZString subfolder : asked.answer->tree.subfolders) paths.push_back(joinPath(folder, subfolder));
    for (const ListedFile& file : asked.answer->tree.files) paths.push_back(joinPath(folder, file.path));
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

bool Inputs::isInput(const std::filesystem::path& file) const {
  const std::string relative =
      toUtf8(std::filesystem::weakly_canonical(std::filesystem::absolute(file)).lexically_relative(root()));
  const auto isFile = [&](const auto& entry) { return sameName(entry.first, relative); };
  const auto isInTree = [&](const auto& entry) {
    const auto& [folder, filter] = entry.first;
    return !filter.stopsAtMatch && foldCase(relative).starts_with(foldCase(folder) + '/');
  };
  return std::ranges::any_of(files_, isFile) || std::ranges::any_of(trees_, isInTree);
}

}  // namespace worldcook
