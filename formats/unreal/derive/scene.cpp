#include "formats/unreal/derive/scene.h"

namespace worldcook::unreal {

const AssetFacts* Scene::asset(std::string_view package) {
  const auto [entry, isNew] = assets_.try_emplace(foldCase(package));
  if (isNew && findAsset_) entry->second = findAsset_(package);
  return entry->second;
}

Scene::Actor Scene::actor(Ref ref) {
  if (const auto known = actors_.find(ref); known != actors_.end()) return known->second;
  const auto [chain, isNew] = classes_.try_emplace(package_.path(package_.object(ref).classRef));
  if (isNew) chain->second = followClass(chain->first, std::bind_front(&Scene::asset, this));
  const Ref root = Properties::of(package_, ref)["RootComponent"].asRef().value_or(0);
  return actors_[ref] = {&chain->second, isComponent(root) ? root : 0};
}

bool Scene::isComponent(Ref ref) const {
  return ref > 0 && package_.outer(ref) > 0 && package_.outer(package_.outer(ref)) == level_;
}

Ref Scene::attachParent(Ref component) const {
  const Ref parent = Properties::of(package_, component)["AttachParent"].asRef().value_or(0);
  return isComponent(parent) ? parent : 0;
}

PlacedComponent Scene::placeUnder(Ref component, Ref parent) {
  const Actor owner = actor(package_.outer(component));
  Component inherited = readComponent(package_, component);
  const Name name = package_.name(component);
  owner.chain->inherit(inherited, name.str());
  // One node of a construction script may add many components, which are numbered.
  if (name.number != 0 && isAddedByConstructionScript(name.stem.bytes()))
    owner.chain->inherit(inherited, name.stem.str());
  ComponentPlace& own = inherited.place;
  if (owner.root == component) inheritUnset(own.relative, nativeRootOf(package_, component, owner.chain->nativeClass));
  const Transform relative = withParts({}, own.relative);
  const Transform composed = parent == 0 ? relative : compose(components_[parent].transform, relative);
  const auto chosen = [&](std::optional<bool> isAbsolute) { return isAbsolute == true ? relative : composed; };
  return {
      package_.className(component),
      std::move(inherited.shape),
      {chosen(own.absoluteRotation).rotation, chosen(own.absoluteLocation).location, chosen(own.absoluteScale).scale},
      owner.root == component};
}

const PlacedComponent& Scene::place(Ref component) {
  // Chains of attachments can be as long as the level, so this does not recurse. The identity that stands in while a
  // chain is walked also ends one that loops.
  absl::InlinedVector<Ref, 8> chain;
  Ref parent = component;
  for (; parent != 0 && components_.try_emplace(parent).second; parent = attachParent(parent)) chain.push_back(parent);
  for (auto link = chain.rbegin(); link != chain.rend(); parent = *link++)
    components_[*link] = placeUnder(*link, parent);
  return components_[component];
}

ComponentBounds Scene::boundsOf(Ref component) {
  return componentBounds(place(component), *actor(package_.outer(component)).chain,
                         std::bind_front(&Scene::asset, this));
}

}  // namespace worldcook::unreal
