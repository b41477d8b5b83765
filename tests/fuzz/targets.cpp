#include "tests/fuzz/targets.h"

#include <utf8.h>

#include "formats/database/actor_block.h"
#include "formats/unreal/costs/asset_header.h"
#include "formats/unreal/descriptor/actors_tag.h"
#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/files/actor_file.h"
#include "formats/unreal/files/map_file.h"
#include "formats/unreal/files/world_tile.h"
#include "formats/unreal/package/properties.h"
#include "formats/unreal/project/config_file.h"
#include "formats/unreal/project/cpp_source.h"
#include "tests/support/fake_assets.h"
#include "tests/writers/unreal_files.h"
#include "tools/diff/editor_log.h"

namespace worldcook::testing {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

void requireUtf8(std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) require(utf8::is_valid(text), "text came out that is not UTF-8");
}

template <class Read>
bool accepts(Read read) {
  try {
    read();
    return true;
  } catch (const InputError& error) {
    requireUtf8({error.what()});
    return false;
  }
}

// Bytes are compared because a descriptor with a NaN does not equal itself.
void checkDescriptor(const ActorDescriptor& descriptor) {
  requireUtf8({descriptor.name, descriptor.label, descriptor.settings.nativeClass, descriptor.settings.blueprintClass});
  std::string first, second;
  if (!accepts([&] { unreal::encodeTagEntry(descriptor, "/Game/M", first); })) return;
  ActorDescriptor decoded;
  require(accepts([&] { unreal::decodeTagEntry(first, decoded); }), "our own entry was refused");
  unreal::encodeTagEntry(decoded, "/Game/M", second);
  require(first == second, "an entry changed on its way through the tag");
}

void parsePackage(std::string_view input) {
  unreal::ActorFile file;
  accepts([&] { unreal::readActorFile(input, file); });
  requireUtf8({file.mapPackage, file.actor.assets.hard.view().packed(), file.actor.descriptor.name,
               file.actor.descriptor.label});
  accepts([&] { unreal::readExternalLayer(input); });
  const unreal::AssetHeader header = unreal::readAssetHeader(input);
  requireUtf8({header.redirectsTo, header.className, header.needs.hard.view().packed()});
  unreal::readAssetFile(input);
}

void readEveryWay(const unreal::Value& value, int depth) {
  requireUtf8({value.asText().value_or(""), value.asPath().value_or("")});
  value.asBool(), value.asNumber(), value.asGuid(), value.asNumbers();
  value.asVector(), value.asRotator(), value.asQuat(), value.asBox();
  if (depth == 0) return;
  for (const unreal::Property& field : value.fields()) readEveryWay(field.value, depth - 1);
  for (const unreal::Value& element : value.elements()) readEveryWay(element, depth - 1);
}

void parseProperties(std::string_view input) {
  const unreal::Package package(input);
  for (unreal::Ref ref = 1; ref <= package.exportCount(); ++ref) {
    accepts([&] {
      for (const unreal::Property& property : unreal::Properties::of(package, ref)) readEveryWay(property.value, 8);
    });
  }
  const unreal::MapFile map = unreal::readMapFile(input);
  for (const unreal::InsideActor& actor : map.actors)
    require(accepts([&] { unreal::RestoredMap(map.sharedData).restore(actor.payload); }), "an actor was not restored");

  static const std::string blueprint =
      writeBlueprint({"/Game/BP", "/Game/Self.Self_C", {}, {{"Root", {Vec3{1, 2, 3}}}}});
  static const std::string mesh = writeMesh("/Game/Rock", {{}, {1, 2, 3}});
  const auto readPackage = [&](std::string_view name) {
    return name == "/Game/BP" ? blueprint : name == "/Game/Rock" ? mesh : std::string(input);
  };
  for (const ActorDescriptor& descriptor : unreal::deriveDescriptors(input, "/Game/M", {assetsFrom(readPackage), 100}))
    checkDescriptor(descriptor);
}

void parseDescriptor(std::string_view input) {
  ActorDescriptor descriptor;
  unreal::decodeDescriptor(input, descriptor);
  checkDescriptor(descriptor);
}

void parseTag(std::string_view input) {
  if (!utf8::is_valid(input)) return;  // A map's reader has converted it.
  ActorDescriptor descriptor;
  for (const std::string_view entry : unreal::splitTag(input)) {
    unreal::decodeTagEntry(entry, descriptor);
    checkDescriptor(descriptor);
  }
}

void parseCell(std::string_view input) {
  const auto requireInside = [&](std::string_view view) {
    require(view.empty() || (view.begin() >= input.begin() && view.end() <= input.end()), "a view leaves its block");
  };
  const DecodedActors decoded = decodeActors(input);
  for (const ActorView& actor : decoded.actors) {
    for (const std::string_view view : {actor.name, actor.label, actor.className, actor.nativeClass, actor.level,
                                        actor.streamedLevel, actor.hlodSourceCell, actor.data})
      requireInside(view);
    std::ranges::for_each(actor.tags, requireInside);
    std::ranges::for_each(actor.assets, requireInside);
    for (const Guid& reference : actor.references) toString(reference);
  }
}

void parseEditorLog(std::string_view input) {
  require(std::ranges::is_sorted(readEditorLog(input)), "the rows are not sorted");
}

void parseIni(std::string_view input) try {
  const unreal::ConfigFile file = unreal::readConfigFile(input);
  const unreal::CoreRedirects redirects(file.redirects);
  for (const unreal::CoreRedirect& rule : file.redirects) {
    require(!rule.oldName.empty() && !rule.newName.empty(), "a redirect lacks a name");
    requireUtf8({rule.oldName, rule.newName});
  }
  requireUtf8({redirects.ofPackage("/Old/Café"), redirects.ofClass("/Script/Old.Wolf"), redirects.ofClass("Wolf")});
} catch (const InputError& error) {
  requireUtf8({error.what()});
  throw;
}

void parseCppSource(std::string_view input) {
  const unreal::CppSource source = unreal::readCppSource(input);
  for (const auto& [name, parent] : source.declared) {
    require(!name.empty() && !parent.empty(), "a class lacks a name");
    requireUtf8({name, parent});
  }
  for (const std::string& name : source.implemented) requireUtf8({name});
  require(std::ranges::is_sorted(source.implemented), "the classes are not sorted");
}

void parseTile(std::string_view input) {
  if (const std::optional<unreal::WorldTile> tile = unreal::readWorldTile(input)) requireUtf8({tile->parent});
}

constexpr FuzzTarget kTargets[] = {
    {"package", parsePackage, packageSeeds},
    {"properties", parseProperties, mapSeeds},
    {"descriptor", parseDescriptor, descriptorSeeds},
    {"tag", parseTag, tagSeeds},
    {"cell", parseCell, cellSeeds},
    {"editor_log", parseEditorLog, editorLogSeeds},
    {"ini", parseIni, iniSeeds},
    {"cpp_source", parseCppSource, cppSourceSeeds},
    {"tile", parseTile, tileSeeds},
};

}  // namespace

bool FuzzTarget::run(std::string_view input) const {
  try {
    parse(input);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::span<const FuzzTarget> fuzzTargets() {
  return kTargets;
}

}  // namespace worldcook::testing
