// Project folders as Windows, version control and people leave them.
#include <map>

#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;

/// An ASCII text with LF, in each other way that the editor may save it.
Lines savedForms(const std::string& text) {
  std::string crlf, utf16 = "\xFF\xFE";
  for (const char c : text) crlf += c == '\n' ? "\r\n" : std::string(1, c);
  for (const char c : crlf) utf16 += {c, '\0'};
  return {text, "\xEF\xBB\xBF" + text, crlf, utf16};
}

TEST(UnrealFolder, ProjectFileInAnyEncoding) {
  // The map is from 5.4, which names cells differently.
  for (const std::string& text : savedForms("{\n\t\"FileVersion\": 3,\n\t\"EngineAssociation\": \"5.5\"\n}\n")) {
    const UnrealProject project("/Game/Isle", kUe54);
    project.write("Game.uproject", text);
    ASSERT_TRUE(project.cooksCleanly());
    EXPECT_EQ(project.cellOf("Rock"), "MainGrid_L0_X0_Y0_Z0");
  }
}

TEST(UnrealFolder, IniFileInAnyEncoding) {
  const auto cellWith = [](const std::string& ini) {
    const UnrealProject project("/Game/Isle", kUe52, spatialHash());
    project.addActor({.name = "Well", .location = {12800, 500, 0}});
    project.write("Config/DefaultEngine.ini", ini);
    EXPECT_TRUE(project.cooksCleanly());
    return project.cellOf("Well");
  };
  EXPECT_EQ(cellWith(""), "MainGrid_L1_X0_Y0");
  for (const std::string& ini :
       savedForms("[ConsoleVariables]\nwp.Runtime.RuntimeSpatialHashPlaceSmallActorsUsingLocation=1\n"))
    EXPECT_EQ(cellWith(ini), "MainGrid_L0_X1_Y0");
}

TEST(UnrealFolder, SourceBuildWithAGuidForItsEngine) {
  // The writer's packages all have the engine version 0.0.
  const UnrealProject project("/Game/Isle", kUe54);
  project.write("Game.uproject", R"({"EngineAssociation": "{5A1B2C3D-4E5F-6071-8293-A4B5C6D7E8F9}"})");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.cellOf("Rock"), "MainGrid_0_0_0_0");
}

TEST(UnrealFolder, BrokenSettingsFile) {
  const UnrealProject project;
  project.write("worldcook.json", "{\n  \"clases\": {}\n}");
  EXPECT_TRUE(project.isRefused({"worldcook.json:2:3", "did you mean \"classes\""}));
}

TEST(UnrealFolder, MapInTheFolderOfAnotherMapsName) {
  // The actors of Isle/Cave lie inside the actor folder of Isle.
  UnrealProject project("/Game/Maps/Isle");
  const std::string cave = "/Game/Maps/Isle/Cave";
  project.write(mapFilePath(cave), writeMap({.package = cave, .partition = hashSet(), .externalActors = true}));
  project.write(actorFilePath(cave, "Bat"), writeExternalActor(cave, {.name = "Bat"}));
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});
  project.map = mapFilePath(cave);
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), Lines{"Bat"});
}

TEST(UnrealFolder, PathsInAnotherLetterCase) {
  const UnrealProject project("/Game/Maps/Isle");
  project.addLevel("/Game/huts/HUT", {{.name = "Bed"}});
  project.addActor(levelInstance("Hut_1", "/Game/Huts/Hut"));
  project.addActor(levelInstance("Hut_2", "/Game/HUTS/hut"));
  fs::rename(project / "Content/__ExternalActors__/Maps/Isle", project / "Content/__ExternalActors__/Maps/ISLE");
  fs::rename(project / "Content/__ExternalActors__", project / "Content/__externalactors__");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), (Lines{"Bed", "Bed", "Rock"}));
  EXPECT_EQ(project.query("SELECT embedded_count FROM levels WHERE name LIKE '%hut'"), Lines{"2"});
}

TEST(UnrealFolder, SpacesAndOtherScripts) {
  UnrealProject project("/Game/Карты/Île");
  project.addLevel("/Game/小屋/Hütte", {{.name = "Bétt", .label = "寝台 №1"}});
  project.addActor(levelInstance("Hut_1", "/Game/小屋/Hütte"));
  project.addActor({.name = "Мельница", .label = "Café, \"old\"; 🌲"});
  fs::create_directory(project / "My Gäme 2");
  for (const std::string entry : {"Content", "Game.uproject"})
    fs::rename(project / entry, project / ("My Gäme 2/" + entry));
  project.map = "My Gäme 2/" + project.map;
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.query("SELECT name FROM actors WHERE label IN ('寝台 №1', 'Café, \"old\"; 🌲') ORDER BY 1"),
            (Lines{"Bétt", "Мельница"}));
}

TEST(UnrealFolder, ReadOnlySourcesStayAsTheyAre) {
  const UnrealProject project("/Game/Isle", kUe54);
  project.addLevel("/Game/Untagged", {{.name = "Bed"}});
  project.addActor(levelInstance("Hut_1", "/Game/Untagged"));
  const auto setWritable = [&](fs::perm_options how) {
    std::map<fs::path, fs::file_time_type> times;
    for (const auto& entry : fs::recursive_directory_iterator(project.path())) {
      fs::permissions(entry, fs::perms::owner_write, how);
      times[entry] = entry.last_write_time();
    }
    return times;
  };
  const auto before = setWritable(fs::perm_options::remove);
  EXPECT_EQ(project.cook().status, 0);
  EXPECT_TRUE(setWritable(fs::perm_options::add) == before);
  EXPECT_EQ(project.actorNames(), (Lines{"Bed", "Rock"}));
}

TEST(UnrealFolder, StrayFilesAmongTheActors) {
  const UnrealProject project;
  const fs::path rock = actorFilePath(project.package, "Rock");
  for (const std::string suffix : {".bak", "~", ".orig", ".tmp"})
    project.write(rock.string() + suffix, project.read(rock.string()));
  for (const std::string& name : Lines{".DS_Store", "Thumbs.db", "desktop.ini", "._" + rock.filename().string()})
    project.write((rock.parent_path() / name).string(), "junk");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});
}

TEST(UnrealFolder, SymlinkLoopsAmongTheActors) {
  const UnrealProject project;
  const fs::path folder = project / "Content/__ExternalActors__/Isle";
  fs::create_directory_symlink(".", folder / "Q");
  fs::create_directory_symlink("../..", folder / "R");
  fs::create_directory_symlink("Y", folder / "X");
  fs::create_directory_symlink("X", folder / "Y");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.actorNames(), Lines{"Rock"});

  // An actor's file that leads nowhere may be lost content.
  const fs::path actor = project / project.addActor({.name = "Mill"});
  fs::remove(actor);
  fs::create_symlink(actor.filename(), actor);
  EXPECT_TRUE(project.isRefused({actor.filename().string()}));
}

}  // namespace
}  // namespace worldcook::testing
