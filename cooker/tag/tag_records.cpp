#include "cooker/tag/tag_records.h"

#include "formats/unreal/actors_tag.h"

namespace worldcook {

void readTagEntry(ScanContext& context, std::size_t index, std::string_view entry, SourceActor& actor) {
  unreal::decodeTagEntry(entry, actor.descriptor);
  if (context.options.tagEntries) (*context.options.tagEntries)[index] = entry;
}

void passThroughTag(ScanContext& context, std::size_t index, std::string_view package, SourceActor& actor) {
  thread_local std::string entry;
  entry.clear();
  unreal::encodeTagEntry(actor.descriptor, package, entry);
  readTagEntry(context, index, entry, actor);
}

void beginTag(ScanContext& context, std::size_t count, ScannedLevel& level) {
  level.actors.assign(count, nullptr);
  context.savedData.expectActors(count);
  if (context.options.tagEntries) context.options.tagEntries->assign(count, {});
}

}  // namespace worldcook
