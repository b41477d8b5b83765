#include "cooker/sources/common/file_assets.h"

#include "cooker/inputs/partial_read.h"
#include "formats/core/names.h"
#include "formats/level/lfs_pointer.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

struct FileContent {
  bool isLfsPointer = false;
  std::uint64_t hash = 0;
};
WORLDCOOK_FIELDS(FileContent, isLfsPointer, hash);

FileContent readContent(const os::File& file, std::uint64_t size) {
  constexpr std::uint64_t kPieceBytes = 256 << 10;
  const PartBuffer buffer(std::min(size, kPieceBytes));
  FileContent content;
  std::uint64_t offset = 0;
  const auto next = [&] {
    const std::string_view piece(buffer.span.data(),
                                 file.read(buffer.span.data(), std::min(size - offset, kPieceBytes), offset));
    if (offset == 0) content.isLfsPointer = isLfsPointer(piece);
    offset += piece.size();
    return piece;
  };
  content.hash = hash64OfPieces(next);
  return content;
}

std::string_view endingOf(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == std::string_view::npos || path[dot] == '/' ? "" : path.substr(dot + 1);
}

}  // namespace

std::shared_ptr<const Diagnostic> unusableAsset(const std::string& file, const InputError& error) {
  if (dynamic_cast<const ReadFailure*>(&error))
    return std::make_shared<Diagnostic>(Diagnostic{.severity = Severity::Error,
                                                   .code = "unreadable-file",
                                                   .file = file,
                                                   .message = error.what() + std::string(kMakeReadable)});
  return std::make_shared<Diagnostic>(
      Diagnostic{.severity = Severity::Warning, .code = "unreadable-asset", .file = file, .message = error.what()});
}

std::shared_ptr<const Diagnostic> unpulledAsset(const std::string& file) {
  return unusableAsset(file, InputError("this is a Git LFS pointer, not the asset; run `git lfs pull`"));
}

FoundAsset findFileAsset(Inputs& inputs, const std::string& path) {
  std::optional<os::File> opened;
  const std::optional<InputFile>& file = inputs.find(path, &opened);
  if (!file) return {{path}};
  Asset asset{.path = file->path, .file = file->path};
  try {
    const FileContent& content = inputs.parse(*file, readContent, std::move(opened));
    asset.status = content.isLfsPointer ? AssetStatus::LfsPointer : AssetStatus::Present;
    if (content.isLfsPointer) return {.asset = asset, .problem = unpulledAsset(file->path)};
    asset.bytes = asset.weight.bytes = file->size;
    asset.className = endingOf(file->path);
    asset.hash = content.hash;
    return {std::move(asset)};
  } catch (const InputError& error) {
    return {.asset = asset, .problem = unusableAsset(file->path, error)};
  }
}

std::string suggestFileAsset(Inputs& inputs, const std::string& path) {
  const std::size_t slash = path.rfind('/');
  const FileTree& tree =
      inputs.list(slash == std::string::npos ? "" : path.substr(0, slash), {'.' + std::string(endingOf(path)), 0});
  std::vector<std::string_view> names(tree.files.size());
  std::ranges::transform(tree.files, names.begin(), &ListedFile::path);
  return didYouMean(path.substr(slash + 1), names);
}

}  // namespace worldcook
