// The commands that answer a question about some actors, cells or assets.
#include "base/system/files.h"
#include "base/text/units.h"
#include "formats/core/names.h"
#include "tools/catalog/actor_search.h"
#include "tools/catalog/asset_search.h"
#include "tools/catalog/layer_choice.h"
#include "tools/cli/inspect_commands.h"
#include "tools/cli/option_values.h"
#include "tools/query/actor_filter.h"
#include "tools/query/user_query.h"
#include "tools/show/show.h"
#include "tools/size/size_report.h"
#include "tools/weights/worst_position.h"
#include "tools/why/why.h"

namespace worldcook {
namespace {

constexpr const char* kActorHelp = "An actor's label, name, guid or file; INSTANCE/LABEL in a level instance";

void addQuery(const AddCommand& add) {
  struct Options {
    std::string database;
    std::optional<std::string> sql, format, near;
    ActorFilter filter;
  };
  const auto options = std::make_shared<Options>();
  add("query", "Run read-only SQL, or list the actors that pass some filters, or with neither list the cells",
      "worldcook query island.cells \"SELECT name, actor_count FROM cells ORDER BY raw_bytes DESC LIMIT 5\"\n"
      "  worldcook query island.cells --near -32000,0,0 --radius 5000 --layer Night")
      .required("DB", options->database, kDatabaseHelp)
      .option("SQL", "", options->sql, "One SELECT statement")
      .option("--near", "X,Y,Z", options->near, "Actors that a source here streams, with every layer on")
      .option("--radius", "CM", options->filter.radius, "With --near, actors whose bounds come this close instead")
      .option("--actor", "ACTOR", options->filter.actor, "A label, name, guid or file, or a pattern such as 'Wall*'")
      .option("--cell", "NAME", options->filter.cell, "Actors in this cell")
      .option("--layer", "NAME", options->filter.layer, "Actors on this data layer")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .run([options](Console& console) {
        const RowFormat format = parseFormat(options->format);
        ActorFilter& filter = options->filter;
        if (options->near) filter.near = parsePoint("--near", *options->near);
        if (filter.radius && !filter.near) throw UsageError("--radius needs --near X,Y,Z");
        if (filter.radius.value_or(0) < 0) throw UsageError("--radius cannot be negative");
        if (options->sql && !filter.empty()) throw UsageError("give either SQL or filters");
        constexpr const char* kCells =
            "SELECT name, grid, level, data_layers, actor_count, raw_bytes, stored_bytes FROM cells";
        return withDatabase(options->database, console, [&](WeighedDatabase& opened) {
          if (filter.empty()) printUserQuery(opened.catalog.sql(), options->sql.value_or(kCells), format, console.out);
          if (!filter.empty()) printFilteredActors(opened.catalog, filter, format, console.out);
          return kExitSuccess;
        });
      });
}

void addWhy(const AddCommand& add) {
  struct Options {
    std::string database, actor;
  };
  const auto options = std::make_shared<Options>();
  add("why", "Say why an actor is in its cell, what is in a cell, or who loads an asset",
      "worldcook why island.cells ChainWinch")
      .required("DB", options->database, kDatabaseHelp)
      .required("WHAT", options->actor, kActorHelp + std::string("; or a cell's name, or an asset's path"))
      .run([options](Console& console) {
        return withDatabase(options->database, console, [&](WeighedDatabase& opened) {
          printWhy(opened.weights, options->actor, console.out);
          return kExitSuccess;
        });
      });
}

struct SizeOptions {
  std::string database;
  std::optional<std::string> at, cell, actor, asset, format;
  std::optional<int> top;
  LayerChoice layers;
};

SizeReport measureSize(const SizeOptions& options, WorldWeights& weights, std::size_t top) {
  Catalog& catalog = weights.catalog();
  const CellIndex& index = catalog.index();
  if (options.asset) return reportOnAsset(weights, static_cast<Node>(requireAsset(catalog, *options.asset)), top);
  if (options.cell) {
    const std::uint32_t cell = requireCell(index, *options.cell);
    return reportOnScope(weights, cellScope(index, cell), "Cell " + index.cells[cell].name, "", top);
  }
  if (options.actor) {
    const std::vector<RowId> actors = findActorsOrInstances(catalog, *options.actor);
    const std::string title = actors.size() == 1 ? catalog.pathOf(catalog.actor(actors[0])) : *options.actor;
    return reportOnScope(weights, {.withMap = false, .actors = actors}, title, "", top);
  }
  const LayerStates layers = chooseLayers(index, options.layers);
  if (!options.at)
    return reportOnScope(weights, worldScope(index, layers), "All of " + index.world, describeLayers(index, layers),
                         top);
  const bool isWorst = sameName(*options.at, "worst");
  const Vec3 position =
      isWorst ? findWorstPosition(index, weights.cellCosts(), layers).position : parsePoint("--at", *options.at);
  return reportOnScope(weights, scopeAt(index, layers, position),
                       (isWorst ? "Worst position " : "Position ") + formatPoint(position),
                       describeLayers(index, layers), top);
}

void addSize(const AddCommand& add) {
  const auto options = std::make_shared<SizeOptions>();
  add("size", "Say what weighs most in a world, or in a part of it, and through which chain",
      "worldcook size island.cells --at worst")
      .required("DB", options->database, kDatabaseHelp)
      .option("--at", "X,Y,Z", options->at, "What a source here keeps loaded; or `worst`")
      .option("--cell", "NAME", options->cell, "One cell")
      .option("--actor", "ACTOR", options->actor, kActorHelp)
      .option("--asset", "PATH", options->asset, "An asset: what it loads, and who loads it")
      .layerOptions(options->layers)
      .option("--top", "N", options->top, "Entries to show of each list (10 in a table, otherwise all)")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .run([options](Console& console) {
        const RowFormat format = parseFormat(options->format);
        const std::size_t top = parseTop(options->top, format, 10);
        const int parts = options->cell.has_value() + options->actor.has_value() + options->asset.has_value();
        if (parts + options->at.has_value() > 1) throw UsageError("give one of --at, --cell, --actor and --asset");
        if (parts > 0 && !options->layers.empty())
          throw UsageError("layers play no part in --cell, --actor or --asset");
        return withDatabase(options->database, console, [&](WeighedDatabase& opened) {
          printSizeReport(measureSize(*options, opened.weights, top), format, console.out);
          return kExitSuccess;
        });
      });
}

void addShow(const AddCommand& add) {
  struct Options {
    std::string file;
    std::optional<std::string> actor;
  };
  const auto options = std::make_shared<Options>();
  add("show", "Print an actor's descriptor, assets and saved properties, from a database or from one .uasset",
      "worldcook show island.cells Lighthouse\n  git config diff.uasset.textconv \"worldcook show\"")
      .required("FILE", options->file, "A cell database, or an Unreal package")
      .option("ACTOR", "", options->actor, kActorHelp)
      .run([options](Console& console) {
        if (const std::optional<std::string>& actor = options->actor) {
          return withDatabase(options->file, console, [&](WeighedDatabase& opened) {
            showActor(opened.catalog, *actor, console.out, console.err);
            return kExitSuccess;
          });
        }
        if (looksLikeCellDatabase(toPath(options->file))) throw UsageError("name the actor to show after the database");
        return aboutFile(options->file, [&] {
          showPackage(readFile(toPath(options->file)), console.out);
          return kExitSuccess;
        });
      });
}

}  // namespace

void addQuestionCommands(const AddCommand& add) {
  addQuery(add);
  addWhy(add);
  addSize(add);
  addShow(add);
}

}  // namespace worldcook
