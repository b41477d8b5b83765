#include "tools/cli/inspect_commands.h"

#include "base/system/output_file.h"
#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/map/map_data.h"
#include "tools/map/map_page.h"
#include "tools/stream/route_player.h"

namespace worldcook {
namespace {

constexpr OutputKind kMapPage = {"a page that worldcook map wrote", [](const std::filesystem::path& file) {
                                   return startOfFile(file).find("<title>worldcook map</title>") != std::string::npos;
                                 }};

PlayedRoute playForMap(const std::string& database, const std::string& routeFile, const LayerChoice& layers,
                       Console& console) {
  Route route = readRoute(toPath(routeFile));
  Playback playback = playRoute(toPath(database), route, {.layers = layers});
  for (const CellFailure& cell : playback.failures) throw InputError(fmt::format("cell {}: {}", cell.name, cell.error));
  for (const std::string& text : playback.warnings)
    console.err << terminalText(fmt::format("{}: warning: {}", routeFile, text)) << '\n';
  return {std::move(route), std::move(playback)};
}

}  // namespace

void addMapCommand(const AddCommand& add) {
  struct Options {
    std::string database, page;
    std::optional<std::string> route, base;
    LayerChoice layers;
  };
  const auto options = std::make_shared<Options>();
  add("map", "Write one web page on which to explore a world; it needs no server or network",
      "worldcook map island.cells -o island.html --route sample_content/island.route.json")
      .required("DB", options->database, kDatabaseHelp)
      .required("-o,--output", options->page, "The page to write")
      .option("--route", "FILE", options->route, "Play this route, and add a slider that replays it")
      .option("--base", "OLD", options->base, "Show where weight was gained and lost since this database")
      .layerOptions(options->layers)
      .run([options](Console& console) {
        checkOutput(toPath(options->page), kMapPage);
        const auto base = options->base ? openDatabase(*options->base, console) : nullptr;
        if (base) aboutFile(*options->base, [&] { return &base->weights.cellCosts(); });
        const std::string page = withDatabase(options->database, console, [&](WeighedDatabase& opened) {
          if (base && hasAssetGraph(base->database) != hasAssetGraph(opened.database))
            throw InputError("cannot be compared with its base, since one is of format version 1; cook that one again");
          std::optional<PlayedRoute> route;
          if (options->route) route = playForMap(options->database, *options->route, options->layers, console);
          return makeMapPage(
              makeMapData(opened.weights, base ? &base->weights : nullptr, options->layers, route ? &*route : nullptr));
        });
        writeOutput(toPath(options->page), kMapPage, page);
        console.err << fmt::format("Wrote {} ({})\n", terminalText(options->page), formatBytes(page.size()));
        return kExitSuccess;
      });
}

}  // namespace worldcook
