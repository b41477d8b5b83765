#include "cooker/scan/inputs.h"

#include "cooker/system/files.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

constexpr Stamp kAbsent = 2;

Stamp answerOf(const std::optional<InputFile>& file) {
  return file ? file->stamp : kAbsent;
}

// Each stamp covers its path, so a sum is safe against swapped files, and needs no order.
Stamp answerOf(const FileTree& tree) {
  if (!tree.unreadableFolders.empty()) return kUnsettled;
  std::uint64_t sum = 0;
  for (const ListedFile& file : tree.files) {
    if (file.stamp == kUnsettled) return kUnsettled;
    sum += file.stamp;
  }
  return hash64(tree.folder, sum) | 1;
}

}  // namespace

std::string joinPath(std::string_view folder, std::string_view name) {
  return folder.empty() ? std::string(name) : std::string(folder).append("/").append(name);
}

std::optional<std::string> Inputs::entryNamed(const std::string& folder, const std::string& name) {
  if (os::status(root_ / toPath(joinPath(folder, name)))) return name;
  const std::lock_guard lock(mutex_);
  const auto [listing, isNew] = entriesByFoldedName_.try_emplace(folder);
  auto& entries = listing->second;
  if (isNew && fs::is_directory(root_ / toPath(folder))) {
    os::File::open(root_ / toPath(folder)).list([&](std::string_view entry, os::EntryType) {
      std::string& spelling = entries[foldCase(entry)];
      if (spelling.empty() || entry < spelling) spelling = entry;
    });
  }
  const auto found = entries.find(foldCase(name));
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

std::optional<os::FileStatus> Inputs::locate(const std::string& path, std::string& spelling) try {
  spelling = path;
  if (auto status = os::status(root_ / toPath(path))) return status;
  spelling.clear();
  for (const fs::path& part : toPath(path)) {
    const auto entry = entryNamed(spelling, toUtf8(part));
    if (!entry) return std::nullopt;
    spelling = joinPath(spelling, *entry);
  }
  return os::status(root_ / toPath(spelling));
} catch (const std::system_error& error) {
  throw InputError(toUtf8(root_ / toPath(path)) + ": cannot be looked up: " + error.code().message());
}

std::optional<InputFile> Inputs::find(const std::string& path) {
  std::unique_lock lock(mutex_);
  auto known = files_.find(path);
  if (known == files_.end()) {
    lock.unlock();
    FileAnswer answer;
    if (const auto status = locate(path, answer.existingPart); status && status->type != os::EntryType::Folder) {
      answer.file = {answer.existingPart, status->size, stampOf(answer.existingPart, *status, startTime_)};
    }
    lock.lock();
    known = files_.try_emplace(path, std::move(answer)).first;
  }
  known->second.asked = true;
  return known->second.file;
}

std::string Inputs::read(const std::string& path) const {
  return readFile(root_ / toPath(path));
}

FileTree& Inputs::tree(const std::string& folder, TreeKind kind, bool alwaysStamp) {
  std::unique_lock lock(mutex_);
  TreeAnswer& answer = trees_[{folder, kind}];
  answer.asked = true;
  lock.unlock();
  std::call_once(answer.listed, [&] {
    if (!locate(folder, answer.existingPart)) return;
    answer.tree.folder = answer.existingPart;
    const bool stamp = stampTrees_ || alwaysStamp;
    listTree(root_ / toPath(answer.tree.folder), kind, stamp ? std::optional(startTime_) : std::nullopt, answer.tree);
  });
  return answer.tree;
}

std::vector<Observation> Inputs::changedSince(const std::vector<Observation>& earlier) {
  std::vector<Stamp> answers(earlier.size());
  parallelFor(earlier.size(), 4, [&](std::size_t i) {
    const Observation& question = earlier[i];
    answers[i] = question.tree ? answerOf(tree(question.path, *question.tree, true)) : answerOf(find(question.path));
  });
  std::vector<Observation> changed;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (answers[i] == kUnsettled || answers[i] != earlier[i].answer) changed.push_back(earlier[i]);
  }
  return changed;
}

void Inputs::forgetQuestions() {
  for (auto& [path, answer] : files_) answer.asked = false;
  for (auto& [question, answer] : trees_) answer.asked = false;
}

std::vector<Observation> Inputs::observations() const {
  std::vector<Observation> all;
  for (const auto& [question, answer] : trees_) {
    if (answer.asked) all.push_back({question.first, question.second, answerOf(answer.tree)});
  }
  for (const auto& [path, answer] : files_) {
    if (answer.asked) all.push_back({path, std::nullopt, answerOf(answer.file)});
  }
  return all;
}

std::vector<std::string> Inputs::dependencies() const {
  std::vector<std::string> paths;
  const auto add = [&](const std::string& relative) {
    std::string path = toUtf8((root_ / toPath(relative)).lexically_normal());
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    return paths.emplace_back(std::move(path));
  };
  for (const auto& [path, answer] : files_) {
    if (answer.asked) add(answer.existingPart);
  }
  for (const auto& [question, answer] : trees_) {
    if (!answer.asked) continue;
    const std::string folder = add(answer.existingPart);
    for (const std::string_view subfolder : answer.tree.subfolders) paths.push_back(joinPath(folder, subfolder));
    for (const ListedFile& file : answer.tree.files) paths.push_back(joinPath(folder, file.path));
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

bool Inputs::isInput(const fs::path& file) const {
  const std::string relative = toUtf8(fs::weakly_canonical(fs::absolute(file)).lexically_relative(root_));
  const auto isFile = [&](const auto& entry) { return sameName(entry.first, relative); };
  const auto isInTree = [&](const auto& entry) {
    return entry.first.second != TreeKind::Plugins && foldCase(relative).starts_with(foldCase(entry.first.first) + '/');
  };
  return std::ranges::any_of(files_, isFile) || std::ranges::any_of(trees_, isInTree);
}

}  // namespace worldcook
