// The exports that several kinds of file share.
#pragma once

#include <functional>

#include "tests/writers/unreal_actor.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {

struct ActorExports {
  int actor = 0, root = 0;
};

/// Apart from writing their data, so that actors can refer to later ones.
ActorExports addActorExports(PackageWriter& package, const UnrealActor& actor, int level, bool isAsset);
/// `find` gives the exports or imports of the actor with a guid.
void writeActorData(PackageWriter& package, const UnrealActor& actor, ActorExports exports,
                    const std::function<ActorExports(const Guid&)>& find);

void writeSettings(PackageWriter& package, const ActorSettings& settings, PropertyWriter& properties);
void writeTransform(const PartialTransform& transform, PropertyWriter& properties);
/// The fields that both hashes have.
PropertyWriter gridFields(PackageWriter& package, const Grid& grid);
PropertyWriter spatialGridFields(PackageWriter& package, const Grid& grid);
std::string_view layerClass(const LayerDefinition& layer);
PropertyWriter layerProperties(PackageWriter& package, const LayerDefinition& layer, int parent);

std::string toBase64(const std::string& bytes);
/// `/Game/M.M:PersistentLevel` for `/Game/M`.
std::string levelPathOf(std::string_view mapPackage);

}  // namespace worldcook::testing
