// The commands that answer a question about some actors.
#include "base/system/files.h"
#include "tools/cli/inspect_commands.h"
#include "tools/cli/option_values.h"
#include "tools/query/actor_filter.h"
#include "tools/query/user_query.h"
#include "tools/show/show.h"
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
        return withCatalog(options->database, [&](Catalog& catalog) {
          if (filter.empty()) printUserQuery(catalog.sql(), options->sql.value_or(kCells), format, console.out);
          if (!filter.empty()) printFilteredActors(catalog, filter, format, console.out);
          return kExitSuccess;
        });
      });
}

void addWhy(const AddCommand& add) {
  struct Options {
    std::string database, actor;
  };
  const auto options = std::make_shared<Options>();
  add("why", "Say why an actor is in its cell, and what to change", "worldcook why island.cells ChainWinch")
      .required("DB", options->database, kDatabaseHelp)
      .required("ACTOR", options->actor, kActorHelp)
      .run([options](Console& console) {
        return withCatalog(options->database, [&](Catalog& catalog) {
          printWhy(catalog, options->actor, console.out);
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
          return withCatalog(options->file, [&](Catalog& catalog) {
            showActor(catalog, *actor, console.out, console.err);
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
  addShow(add);
}

}  // namespace worldcook
