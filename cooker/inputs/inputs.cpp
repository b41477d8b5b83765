#include "cooker/inputs/inputs.h"

#include <algorithm>

#include "base/system/files.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

constexpr Fingerprint kAbsent = 2;

Fingerprint answerOf(const FileAnswer& answer) {
  return answer.file ? answer.file->fingerprint : answer.failure.empty() ? kAbsent : kUnsettled;
}

// Each fingerprint covers its path, so a sum is safe against swapped files, and needs no order.
template <class Files, class FingerprintOf>
Fingerprint answerOf(const FileTree& tree, const Files& files, const FingerprintOf& fingerprintOfFile) {
  bool settled = tree.unreadableFolders.empty();
  std::uint64_t sum = 0;
  const auto add = [&](Fingerprint fingerprint) { settled &= fingerprint != kUnsettled, sum += fingerprint; };
  for (const auto& file : files) add(std::invoke(fingerprintOfFile, file));
  for (const ListedFile& file : tree.nearMisses) add(file.fingerprint);
  // Where there are no files, the folders are what was asked for.
  for (const ZString subfolder : tree.files.empty() ? std::span(tree.subfolders) : std::span<const ZString>())
    sum += hash64(subfolder);
  return settled ? hash64(tree.folder, sum) | 1 : kUnsettled;
}

Fingerprint answerOf(const FileTree& tree) {
  return answerOf(tree, tree.files, &ListedFile::fingerprint);
}

// Each once, in no order.
template <class Asked, class Set>
std::vector<typename Set::value_type> ofAllThreads(const PerThread<Asked>& threads, Set Asked::*member) {
  std::vector<typename Set::value_type> all;
  threads.forEach([&](const Asked& asked) { all.insert(all.end(), (asked.*member).begin(), (asked.*member).end()); });
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

}  // namespace

const FileAnswer& Inputs::ask(std::string_view path, std::optional<os::File>* opened) {
  return *asked_.local().files.emplace_back(&project_.disk.find(path, opened));
}

std::vector<const FileAnswer*> Inputs::askedFiles() const {
  return ofAllThreads(asked_, &Asked::files);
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

std::string Inputs::read(const std::string& path) try {
  return readFile(root() / toPath(path));
} catch (const ReadFailure& failure) {
  recordFailure(path, failure);
  throw;
}

void Inputs::recordFailure(const std::string& path, const ReadFailure& failure) {
  const std::lock_guard lock(mutex_);
  unreadableFiles_.emplace(path, failure.what());
}

std::vector<FailedRead> Inputs::failures() const {
  std::vector<FailedRead> all;
  all.reserve(unreadableFiles_.size());
  for (const auto& [path, message] : unreadableFiles_) all.push_back({path, message});
  const auto addFolder = [&](std::string path, const std::string& cause) {
    if (path.ends_with('/')) path.pop_back();
    all.push_back({path.empty() ? "." : path, "cannot be listed: " + cause, true});
  };
  asked_.forEach([&](const Asked& asked) {
    for (const FileAnswer* answer : asked.files) {
      if (!answer->failure.empty()) addFolder(answer->existingPart, answer->failure);
    }
  });
  for (const auto& [question, asked] : trees_) {
    for (const auto& [path, cause] : asked.answer->tree.unreadableFolders)
      addFolder(joinPath(asked.answer->tree.folder, path), cause);
  }
  return all;
}

std::vector<Dependency> Inputs::changedSince(const std::vector<Dependency>& earlier) {
  std::vector<Fingerprint> answers(earlier.size());
  parallelFor(earlier.size(), std::clamp<std::size_t>(earlier.size() / 64, 1, 256), [&](std::size_t i) {
    const Dependency& question = earlier[i];
    answers[i] = question.tree ? answerOf(list(question.path, *question.tree)) : answerOf(ask(question.path, nullptr));
  });
  std::vector<Dependency> changed;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (answers[i] == kUnsettled || answers[i] != earlier[i].answer) changed.push_back(earlier[i]);
  }
  return changed;
}

std::vector<Dependency> Inputs::dependencies() const {
  std::vector<Dependency> all;

  for (const auto& [question, asked] : trees_) all.push_back({question.first, question.second, asked.fingerprint});
  for (const FileAnswer* answer : askedFiles())
    all.push_back({std::string(answer->question), std::nullopt, answerOf(*answer)});
  return all;
}

std::vector<ParsedFile> Inputs::parsedFiles() const {
  const std::vector<const ParsedFiles::Entry*> entries = ofAllThreads(asked_, &Asked::parsed);
  std::vector<ParsedFile> all(entries.size());
  parallelFor(all.size(), 1024, [&](std::size_t i) { all[i] = entries[i]->toSave(); });
  return all;
}

std::vector<std::string> Inputs::watchedPaths() const {
  std::vector<std::string> paths;
  for (const FileAnswer* answer : askedFiles())
    paths.push_back(answer->file ? answer->file->path : answer->existingPart);
  for (const auto& [question, asked] : trees_) {
    const auto& [tree, folder] = *asked.answer;
    paths.push_back(folder);
    for (const ZString subfolder : tree.subfolders) paths.push_back(joinPath(folder, subfolder));
    for (const auto* files : {&tree.files, &tree.nearMisses}) {
      for (const ListedFile& file : *files) paths.push_back(joinPath(folder, file.path));
    }
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

bool Inputs::isInput(const std::filesystem::path& file) const {
  const auto real = [](const std::filesystem::path& path) {
    return foldCase(toUtf8(std::filesystem::weakly_canonical(path)));
  };
  const std::string target = real(std::filesystem::absolute(file));
  const std::string_view name = std::string_view(target).substr(target.rfind('/') + 1);
  const auto isFile = [&](const FileAnswer* answer) {
    const std::string_view path = answer->question;
    return sameName(path.substr(path.rfind('/') + 1), name) && real(root() / toPath(path)) == target;
  };
  const auto isInTree = [&](const auto& entry) {
    const auto& [folder, filter] = entry.first;
    const bool wouldBeListed = filter.listsNearMisses || (!filter.suffix.empty() && name.ends_with(filter.suffix));
    return wouldBeListed && target.starts_with(real(root() / toPath(folder)) + '/');
  };
  bool isAsked = false;
  asked_.forEach([&](const Asked& asked) { isAsked = isAsked || std::ranges::any_of(asked.files, isFile); });
  return isAsked || std::ranges::any_of(trees_, isInTree);
}

}  // namespace worldcook
