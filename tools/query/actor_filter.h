// Lists actors without SQL.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "base/text/row_printer.h"
#include "tools/catalog/catalog.h"

namespace worldcook {

/// An actor must pass all that are set.
struct ActorFilter {
  std::optional<std::string> actor;  ///< As findActors takes it, or a pattern with `*` and `?` for labels and names.
  std::optional<std::string> cell, layer;
  /// With a radius, the actors whose bounds come that near; without, those whose cells a source there reaches, with
  /// every layer on.
  std::optional<Vec3> near;
  std::optional<double> radius;

  bool empty() const { return !actor && !cell && !layer && !near; }
};

/// With `near`, the nearest come first. A name that the world does not have throws an InputError that suggests one.
void printFilteredActors(Catalog& catalog, const ActorFilter& filter, RowFormat format, std::ostream& out);

}  // namespace worldcook
