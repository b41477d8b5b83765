#pragma once

#include <fmt/format.h>

#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {

using ::testing::AllOf;

/// An Unreal project with the world Isle: 40 rocks in a row, which load a mesh, a material and a texture; a Gate that
/// refers to its Lever; and a Sky that is always loaded.
class StudioProject : public ::testing::Test, protected TestProject {
 protected:
  StudioProject() {
    folder.write("Game.uproject", "{}");
    world("/Game/Maps/Isle");
    for (int i = 0; i < 40; ++i) put(rock(fmt::format("Rock{}", i), {i * 2000.0, 500, 0}));
    put({.name = "Lever", .location = {300, 900, 0}, .label = "Old Lever"});
    put({.name = "Gate", .location = {500, 900, 0}, .references = {guidOf("Lever")}});
    put({.name = "Sky", .settings = {.spatiallyLoaded = false}, .mesh = "/Game/SM_Sky.SM_Sky"});
    asset(meshAsset("/Game/SM_Sky", 2000));
    asset(meshAsset("/Game/SM_Rock", 100, {"/Game/M_Rock"}));
    asset({.package = "/Game/M_Rock", .className = "Material", .hard = {"/Game/T_Rock"}});
    asset(textureAsset("/Game/T_Rock", 1024));
  }

  static UnrealActor rock(std::string name, Vec3 location) {
    return {.name = std::move(name), .location = location, .mesh = "/Game/SM_Rock.SM_Rock"};
  }
  void world(const std::string& package, std::vector<UnrealActor> actors = {}) {
    unrealLevel({.package = package, .partition = hashSet(), .externalActors = true, .actors = std::move(actors)});
  }
  std::string put(const UnrealActor& actor, const UnrealVersion& version = kUe56) const {
    return folder.write(actorFilePath("/Game/Maps/Isle", actor.name),
                        writeExternalActor("/Game/Maps/Isle", actor, version));
  }
  void remove(const std::string& file) const { std::filesystem::remove_all(folder / file); }

  Outcome cookAll(const std::string& output = "cooked", const Lines& options = {}) const {
    return run({"cook", folder / "Game.uproject", "-o", folder / output}, options);
  }
  void cookBase() const { EXPECT_EQ(cookAll("base").status, 0); }
  /// Cooks, and checks against the base.
  Outcome gate(const Lines& options = {}) const {
    cookAll();
    return run({"check", folder / "cooked", "--base", folder / "base"}, options);
  }
  std::string isle(const std::string& output = "cooked") const { return folder / (output + "/Isle.cells"); }

  static Outcome run(Lines command, const Lines& options = {}) {
    command.insert(command.end(), options.begin(), options.end());
    return runWorldcook(command);
  }
  /// Whether a command exits with this status, and prints all these words.
  static ::testing::AssertionResult ends(const Outcome& outcome, int status, const Lines& words = {}) {
    const std::string text = outcome.out + outcome.err;
    for (const std::string& word : words) {
      if (text.find(word) == std::string::npos)
        return ::testing::AssertionFailure() << "no \"" << word << "\" in:\n" << text;
    }
    return outcome.status == status ? ::testing::AssertionSuccess()
                                    : ::testing::AssertionFailure() << "status " << outcome.status << ":\n"
                                                                    << text;
  }
};

}  // namespace worldcook::testing
