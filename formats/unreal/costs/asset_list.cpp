#include "formats/unreal/costs/asset_list.h"

#include <algorithm>

namespace worldcook::unreal {
namespace {

bool isCode(const Name& path) {
  return path.stem.bytes().starts_with("/Script/");
}

bool isAsset(std::string_view package) {
  if (!package.starts_with('/') || package.find('\0') != std::string_view::npos) return false;
  const std::string_view belowRoot = package.substr(std::min(package.find('/', 1), package.size()));
  return !belowRoot.starts_with("/__ExternalActors__/") && !belowRoot.starts_with("/__ExternalObjects__/");
}

}  // namespace

ImportUses::ImportUses(const Package& package) : package_(package) {
  if (package.versions().ue4 < 521 || package.summary().registryOffset == 0) return;
  ByteReader in(package.header());
  in.seek(package.summary().registryOffset);
  in.seek(in.read<std::uint64_t>());
  if (in.read<Ref>() != package.importCount()) return;
  bits_ = in.take((package.summary().imports.count + 7) / 8);
  // 5.0 clears them all in an actor's file.
  if (bits_.find_first_not_of('\0') == std::string_view::npos) bits_ = {};
}

ReferenceType ImportUses::typeOf(Ref importRef) const {
  if (importRef >= 0 || importRef < -package_.importCount()) throwDamaged("an object is not in the package's tables");
  const auto index = static_cast<std::size_t>(-importRef - 1);
  return bits_.empty() || (bits_[index / 8] >> index % 8 & 1) != 0 ? ReferenceType::Hard : ReferenceType::EditorOnly;
}

void AssetList::add(const Name& path, ReferenceType type) {
  if (isCode(path)) return;
  const std::size_t begin = names_.size();
  path.appendTo(names_);
  names_.resize(begin + packageOf(std::string_view(names_).substr(begin)).size());
  entries_.push_back({begin, names_.size(), type, false});
}

void AssetList::addImport(const Package& package, const ImportUses& uses, Ref importRef) {
  const Ref holder = package.outermost(importRef);
  if (holder > 0) return;
  const Name name = package.name(holder);
  if (isCode(name)) return;
  add(name, uses.typeOf(importRef));
  entries_.back().isMap = package.importClassName(importRef) == "World";
}

void AssetList::addAll(const Package& package, ReferenceType ofSoftReferences) {
  const ImportUses uses(package);
  for (Ref ref = -1; ref >= -package.importCount(); --ref) addImport(package, uses, ref);
  const Table soft = package.summary().softPackages;
  ByteReader in(package.header());
  if (soft.count > 0) in.seek(soft.offset);
  for (std::uint32_t i = 0; i < soft.count; ++i) add(package.readSoftPackage(in), ofSoftReferences);
}

void AssetList::moveTo(AssetReferences& assets, std::string_view ownLevel) {
  const auto nameOf = [&](const Entry& entry) {
    return std::string_view(names_).substr(entry.begin, entry.end - entry.begin);
  };
  std::erase_if(entries_, [&](const Entry& entry) {
    return nameOf(entry) == ownLevel || !isAsset(nameOf(entry)) || sameName(nameOf(entry), ownLevel);
  });
  std::ranges::sort(entries_, {}, nameOf);
  for (const ReferenceType type : kReferenceTypes) assets.of(type).clear();
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    Entry merged = *entry;
    for (; entry != entries_.end() && nameOf(*entry) == nameOf(merged); ++entry) {
      merged.type = std::min(merged.type, entry->type);
      merged.isMap |= entry->isMap;
    }
    // Another map is placed in cells on its own, if at all.
    assets.of(merged.isMap ? std::max(merged.type, ReferenceType::Soft) : merged.type).add(nameOf(merged));
  }
  clear();
}

void AssetList::clear() {
  names_.clear();
  entries_.clear();
}

}  // namespace worldcook::unreal
