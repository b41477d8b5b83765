// Descriptors for a level that the editor saved without any, made from its exports.
#include "formats/core/hash.h"
#include "formats/unreal/actor_properties.h"
#include "formats/unreal/component_bounds.h"
#include "formats/unreal/level_exports.h"
#include "formats/unreal/payload.h"

namespace worldcook::unreal {
namespace {

// Where a map's components are, and which class each belongs to.
class Scene {
 public:
  struct Actor {
    const ActorClass* actorClass;
    Ref root;
  };

  Scene(const Package& package, Ref level, ProjectAssets& assets)
      : package_(package), level_(level), assets_(assets), transforms_(package.exportCount() + 1) {}

  Actor actor(Ref ref) {
    const auto [place, isNew] = actors_.try_emplace(ref);
    if (isNew) {
      const Ref root = Properties::of(package_, ref)["RootComponent"].asRef().value_or(0);
      place->second = {&assets_.actorClass(package_.path(package_.object(ref).classRef)), isComponent(root) ? root : 0};
    }
    return place->second;
  }

  /// Whether this is an export directly inside an actor.
  bool isComponent(Ref ref) const {
    return ref > 0 && package_.outer(ref) > 0 && package_.outer(package_.outer(ref)) == level_;
  }

  Ref attachParent(Ref component) const {
    const Ref parent = Properties::of(package_, component)["AttachParent"].asRef().value_or(0);
    return isComponent(parent) ? parent : 0;
  }

  PlacedComponent place(Ref component) {
    // Chains of attachments can be as long as the level, so this does not recurse. The identity that stands in while
    // a chain is walked also ends one that loops.
    absl::InlinedVector<Ref, 8> chain;
    Ref parent = component;
    for (; parent != 0 && !transforms_[parent]; parent = attachParent(parent)) {
      transforms_[parent].emplace();
      chain.push_back(parent);
    }
    for (auto link = chain.rbegin(); link != chain.rend(); parent = *link++)
      transforms_[*link] = levelTransform(*link, parent);
    return {package_, component, *actor(package_.outer(component)).actorClass, properties(component),
            *transforms_[component]};
  }

 private:
  InheritedProperties properties(Ref component) {
    const Object object = package_.object(component);
    return actor(object.outer).actorClass->ofComponent(Properties::of(package_, component), object.name);
  }

  Transform levelTransform(Ref component, Ref parent) {
    const InheritedProperties inherited = properties(component);
    ComponentPlace place;
    for (auto layer = inherited.layers.rbegin(); layer != inherited.layers.rend(); ++layer)
      readComponentPlace(*layer, place);
    const Actor owner = actor(package_.outer(component));
    const std::string_view nativeClass = owner.actorClass->settings.nativeClass;
    const Transform relative = completeTransform(place.relative, owner.root == component ? nativeClass : "");
    if (parent == 0) return relative;
    const Transform composed = compose(*transforms_[parent], relative);
    return {(place.absoluteRotation ? relative : composed).rotation,
            (place.absoluteLocation ? relative : composed).location, (place.absoluteScale ? relative : composed).scale};
  }

  const Package& package_;
  Ref level_;
  ProjectAssets& assets_;
  absl::flat_hash_map<Ref, Actor> actors_;
  std::vector<std::optional<Transform>> transforms_;
};

class Deriver {
 public:
  Deriver(std::string_view bytes, std::string_view packageName, const DeriveOptions& options)
      : package_(bytes),
        map_(findMapObjects(package_)),
        actors_(package_, map_),
        assets_(options),
        scene_(package_, map_.level, assets_),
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
    package_.object(actor.actor).name.appendTo(descriptor.name);
    descriptor.label = properties["ActorLabel"].asText().value_or("");
    descriptor.guid = properties["ActorGuid"].asGuid().value_or(Guid{});
    // Actors had no guid before 4.26.
    if (!descriptor.guid)
      descriptor.guid = std::bit_cast<Guid>(hash128(foldCase(std::string(packageName) + ':' + descriptor.name)));
  }

  void readSettings(const LevelActor& actor) {
    const auto [actorClass, root] = scene_.actor(actor.actor);
    const Properties own = Properties::of(package_, actor.actor);
    ActorSettings& settings = descriptorOf(actor).settings = actorClass->settings;
    readActorSettings(own, settings);
    const ActorKind kind = actorKind(settings.nativeClass, false);
    if (kind == ActorKind::PackedLevel) {
      settings.instanceMode = InstanceMode::None;
    } else if (kind != ActorKind::LevelInstance &&
               (root == 0 || package_.className(root) != "LevelInstanceComponent")) {
      settings.instancedLevel.reset();  // Some other property of that name.
      settings.instanceMode.reset();
    }
    if (root != 0 && settings.nativeClass == "/Script/Engine.StaticMeshActor")
      settings.hlodRelevant = isHlodRelevant(actorClass->ofActor(own), scene_.place(root).properties);
  }

  static bool isHlodRelevant(const InheritedProperties& actor, const InheritedProperties& mesh) {
    return mesh["StaticMesh"].asRef().value_or(0) != 0 && mesh["Mobility"].asText() != "Movable" &&
           actor["bEnableAutoLODGeneration"].asBool() != false && mesh["bEnableAutoLODGeneration"].asBool() != false &&
           actor["bHidden"].asBool() != true;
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
      const ComponentBounds part = componentBounds(scene_.place(ref), assets_);
      box.add(part.box);
      descriptor.boundsEstimated |= !part.complete;
    }
    const std::string& nativeClass = descriptor.settings.nativeClass;
    if (nativeClass == "/Script/Engine.DirectionalLight") return;                // It is everywhere.
    descriptor.boundsEstimated |= nativeClass == "/Script/UnrealEd.GroupActor";  // It is as large as its members.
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
  ProjectAssets assets_;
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
