#include "formats/unreal/descriptor/actors_tag.h"

#include <absl/strings/escaping.h>

#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/package/text.h"

namespace worldcook::unreal {
namespace {

constexpr char kFieldSeparator = ',';
constexpr std::string_view kLevelInPath = ":PersistentLevel.";

[[noreturn]] void throwUnwritable(std::string_view what, std::string_view text, std::string_view part) {
  throw InputError("the " + std::string(what) + " " + inQuotes(text) + " holds `" + std::string(part) +
                   "`, which an ActorsMetaData tag cannot; rename it");
}

void requireNoSeparator(std::string_view what, std::string_view text) {
  for (const char separator : {kFieldSeparator, kTagEntrySeparator}) {
    if (text.find(separator) != std::string_view::npos) throwUnwritable(what, text, {&separator, 1});
  }
}

// Removes the text up to the next separator, and gives it.
std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace

std::string_view actorNameOf(std::string_view actorPath) {
  const std::size_t level = actorPath.find(kLevelInPath);
  return actorPath.substr(level == std::string_view::npos ? actorPath.rfind('.') + 1 : level + kLevelInPath.size());
}

std::vector<std::string_view> splitTag(std::string_view tag) {
  std::vector<std::string_view> entries;
  while (!tag.empty()) entries.push_back(takeUntil(tag, kTagEntrySeparator));
  return entries;
}

void decodeTagEntry(std::string_view entry, ActorDescriptor& out) {
  out.name = actorNameOf(takeUntil(entry, kFieldSeparator));
  takeUntil(entry, kFieldSeparator);  // The descriptor has both classes too.
  const std::string_view encoded = takeUntil(entry, kFieldSeparator);
  try {
    if (encoded.empty()) throw InputError("it has fewer than three fields; resave the level");
    if (decodeBase64Descriptor(encoded, out).isClass) throw InputError("it describes a class; resave the level");
  } catch (const InputError& error) {
    throw InputError("the ActorsMetaData entry of " + inQuotes(out.name) + " cannot be read: " + error.what());
  }
}

void encodeTagEntry(const ActorDescriptor& descriptor, std::string_view package, std::string& tag) {
  const ActorSettings& settings = descriptor.settings;
  requireNoSeparator("level", package);
  if (const std::string_view marker = kLevelInPath.substr(0, kLevelInPath.size() - 1);
      package.find(marker) != std::string_view::npos)
    throwUnwritable("level", package, marker);
  requireNoSeparator("actor name", descriptor.name);
  requireNoSeparator("class", settings.nativeClass);
  requireNoSeparator("class", settings.blueprintClass);

  thread_local std::string encoded, base64;
  encoded.clear();
  encodeDescriptor(descriptor, encoded);
  absl::Base64Escape(encoded, &base64);
  tag.append(package).append(1, '.').append(shortName(package)).append(kLevelInPath).append(descriptor.name);
  tag.append(1, kFieldSeparator).append(settings.nativeClass).append(1, kFieldSeparator).append(base64);
  tag.append(1, kFieldSeparator)
      .append(settings.blueprintClass.empty() ? std::string_view("None") : settings.blueprintClass);
}

}  // namespace worldcook::unreal
