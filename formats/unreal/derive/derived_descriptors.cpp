#include "formats/unreal/derive/derived_descriptors.h"

#include "formats/core/hash.h"
#include "formats/unreal/derive/scene.h"
#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/files/actor_properties.h"
#include "formats/unreal/files/level_exports.h"

namespace worldcook::unreal {
namespace {

class Deriver {
 public:
  Deriver(std::string_view bytes, std::string_view packageName, const DeriveOptions& options)
      : package_(bytes),
        map_(findMapObjects(package_)),
        actors_(package_, map_),
        scene_(package_, map_.level, options.findAsset),
        pad_(options.boundsPad),
        scriptGuid_(Properties::of(package_, map_.levelScript)["ActorGuid"].asGuid().value_or(Guid{})),
        descriptors_(actors_.all().size()) {
    for (const LevelActor& actor : actors_.all()) identify(actor, packageName);
  }

  std::vector<ActorDescriptor> derive() && {
    for (const LevelActor& actor : actors_.all()) {
      readSettings(actor);
      readPlace(actor);
      readReferences(actor);
    }
    return std::move(descriptors_);
  }

 private:
  ActorDescriptor& descriptorOf(const LevelActor& actor) { return descriptors_[&actor - actors_.all().data()]; }

  void identify(const LevelActor& actor, std::string_view packageName) {
    ActorDescriptor& descriptor = descriptorOf(actor);
    const Properties properties = Properties::of(package_, actor.actor);
    package_.name(actor.actor).appendTo(descriptor.name);
    descriptor.label = properties["ActorLabel"].asText().value_or("");
    descriptor.guid = properties["ActorGuid"].asGuid().value_or(Guid{});
    // Actors had no guid before 4.26.
    if (!descriptor.guid)
      descriptor.guid = std::bit_cast<Guid>(hash128(foldCase(std::string(packageName) + ':' + descriptor.name)));
  }

  void readSettings(const LevelActor& actor) {
    const auto [chain, root] = scene_.actor(actor.actor);
    const Properties own = Properties::of(package_, actor.actor);
    ActorSettings& settings = descriptorOf(actor).settings = {chain->nativeClass};
    if (std::string path = package_.path(package_.object(actor.actor).classRef); path != chain->nativeClass)
      settings.blueprintClass = std::move(path);
    readActorSettings(own, settings);
    chain->inherit(settings);
    const ClassRole role = classRole(settings.nativeClass, false);
    if (role == ClassRole::PackedLevel) {
      settings.instanceMode = InstanceMode::None;
    } else if (role != ClassRole::LevelInstance &&
               (root == 0 || package_.className(root) != "LevelInstanceComponent")) {
      settings.instancedLevel.reset();  // Some other property of that name.
      settings.instanceMode.reset();
    }
    if (root == 0 || settings.nativeClass != "/Script/Engine.StaticMeshActor") return;
    HlodFlags flags = readHlodFlags(own);
    chain->inherit(flags);
    const ComponentShape& mesh = scene_.place(root).shape;
    settings.hlodRelevant = !mesh.mesh.value_or("").empty() && mesh.movable != true && mesh.autoLod != false &&
                            flags.autoLod != false && flags.hidden != true;
  }

  void readPlace(const LevelActor& actor) {
    ActorDescriptor& descriptor = descriptorOf(actor);
    const Ref root = scene_.actor(actor.actor).root;
    if (root != 0) {
      descriptor.transform = scene_.place(root).transform;
      const LevelActor* parent = actors_.ownerOf(scene_.attachParent(root));
      if (parent != nullptr && parent != &actor) descriptor.parent = descriptorOf(*parent).guid;
    }
    Box& box = descriptor.bounds;
    for (const Ref ref : actor.exports) {
      // Only scene components are roots or attached.
      if (ref != root && (!scene_.isComponent(ref) || scene_.attachParent(ref) == 0)) continue;
      const ComponentBounds part = scene_.boundsOf(ref);
      box.add(part.box);
      descriptor.boundsEstimated |= !part.complete;
    }
    const std::string& nativeClass = descriptor.settings.nativeClass;
    if (rootOwnerOf(package_, root, nativeClass) == "DirectionalLight") return;  // It is everywhere.
    descriptor.boundsEstimated |= !scene_.actor(actor.actor).chain->defaultsAreKnown();
    if (box.empty() || descriptor.boundsEstimated) box.add(Box::around(descriptor.transform.location, {}));
    if (descriptor.boundsEstimated) box = {box.min - Vec3{pad_, pad_, pad_}, box.max + Vec3{pad_, pad_, pad_}};
  }

  void readReferences(const LevelActor& actor) {
    std::vector<Guid>& references = descriptorOf(actor).references;
    for (const Ref ref : actor.exports) {
      forEachReference(package_, ref, [&](const Value& value) {
        const Ref object = value.asRef().value_or(0);
        const LevelActor* target = actors_.ownerOf(object);
        if (target != nullptr && target != &actor) references.push_back(descriptorOf(*target).guid);
        // The editor counts the level script, although it gives it no descriptor.
        if (object == map_.levelScript && scriptGuid_) references.push_back(scriptGuid_);
      });
    }
    std::sort(references.begin(), references.end());
    references.erase(std::unique(references.begin(), references.end()), references.end());
  }

  Package package_;
  MapObjects map_;
  LevelActors actors_;
  Scene scene_;
  double pad_;
  Guid scriptGuid_;
  std::vector<ActorDescriptor> descriptors_;
};

}  // namespace

std::vector<ActorDescriptor> deriveDescriptors(std::string_view bytes, std::string_view package,
                                               const DeriveOptions& options) {
  return Deriver(bytes, package, options).derive();
}

}  // namespace worldcook::unreal
