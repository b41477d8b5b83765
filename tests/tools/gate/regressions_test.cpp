// What the merge gate must fail, and what it must let pass.
#include "tests/tools/gate/studio_project.h"

namespace worldcook::testing {
namespace {

class Regressions : public StudioProject {
 protected:
  Regressions() { cookBase(); }

  void expectFailure(const Lines& words) const {
    for (const char* format : {"table", "markdown", "json"})
      EXPECT_TRUE(ends(gate({"--max-growth", "2%", "--format", format}), 1, words)) << format;
  }
};

TEST_F(Regressions, ADeletedMesh) {
  remove(assetFilePath("/Game/SM_Rock"));
  expectFailure({"missing-asset", "/Game/SM_Rock"});
}

TEST_F(Regressions, AGrownTextureTwoStepsFromTheActor) {
  asset(textureAsset("/Game/T_Rock", 2048));
  // The new mip has 2048 x 2048 pixels of half a byte.
  expectFailure({"grew too much", "+2.0 MiB Rock", "> SM_Rock > M_Rock > T_Rock (grown, 2048x2048)"});
  EXPECT_TRUE(ends(gate({"--max-growth", "3MiB"}), 0));
  EXPECT_TRUE(
      ends(gate({"--format", "markdown"}), 1,
           {"## worldcook: failed",
            "| edited | `/Game/T_Rock` | +2.0 MiB to 2.7 MiB | 40 actors | Texture2D, 1024x1024 -> 2048x2048 |"}));
}

TEST_F(Regressions, ADeletedActorThatIsReferredTo) {
  remove(actorFilePath("/Game/Maps/Isle", "Lever"));
  expectFailure({"missing-reference", "Gate", "refers to the actor Old Lever ("});
}

TEST_F(Regressions, AStackedCopy) {
  put(rock("Copy", {6000, 500, 0}));
  expectFailure({"duplicate-actor", "Copy", "Rock3"});
  EXPECT_TRUE(ends(run({"why", isle(), "Rock3"}), 0, {"[duplicate-actor]", "Delete one"}));
}

TEST_F(Regressions, ACopyThatDiffersOnlyByRounding) {
  for (const auto& [name, error] : {std::pair("Left", 1e-11), std::pair("Right", -1e-11)}) {
    UnrealActor turned = rock(name, {7000.5 + error, 900, 0});
    turned.rotation = {0, 180 + error, 0};
    put(turned);
  }
  expectFailure({"duplicate-actor", "Left", "Right"});
  UnrealActor other = rock("Right", {7000.5, 900, 0});
  other.rotation = {0, 179.9, 0};
  put(other);
  EXPECT_TRUE(ends(gate(), 0));
}

TEST_F(Regressions, AnActor900KilometresAway) {
  put(rock("Stray", {9e7, 0, 0}));
  expectFailure({"out-of-world", "Stray", "899."});
  EXPECT_TRUE(ends(run({"why", isle(), "Stray"}), 0, {"[out-of-world]"}));
}

TEST_F(Regressions, ANewHeavyAlwaysLoadedActor) {
  asset(meshAsset("/Game/SM_Statue", 50000));
  put({.name = "Statue", .settings = {.spatiallyLoaded = false}, .mesh = "/Game/SM_Statue.SM_Statue"});
  expectFailure({"grew too much", "Statue > SM_Statue (new here, 50,000 triangles)"});
}

TEST_F(Regressions, ANewWarningOfTheCookOrOneThatMoreActorsHave) {
  put({.name = "Lost", .location = {0, 3000, 0}, .settings = {.grid = "Nowhere"}});
  expectFailure({"unknown-grid", "Nowhere"});
  cookBase();
  EXPECT_TRUE(ends(gate(), 0));
  put({.name = "Lost2", .location = {0, 4000, 0}, .settings = {.grid = "Nowhere"}});
  EXPECT_TRUE(ends(gate({"--format", "markdown"}), 1, {"unknown-grid (worse)"}));
}

TEST_F(Regressions, AReSavePassesAndIsOneLine) {
  for (int i = 0; i < 40; ++i) {
    UnrealActor again = rock(fmt::format("Rock{}", i), {i * 2000.0, 500, 0});
    again.data = "saved again";
    put(again);
  }
  const Outcome comment = gate({"--format", "markdown"});
  EXPECT_TRUE(ends(comment, 0, {"## worldcook: passed", "40 actors re-saved with no readable change"}));
  EXPECT_THAT(comment.out, Not(HasSubstr("Rock7")));
  EXPECT_THAT(run({"diff", isle("base"), isle()}).out, AllOf(Not(HasSubstr("Rock7")), Not(HasSubstr("MainGrid"))));
}

TEST_F(Regressions, OrdinarySetDressingPasses) {
  for (int i = 0; i < 8; ++i) put(rock(fmt::format("More{}", i), {i * 3200.0, -700, 0}));
  put(rock("Rock5", {31000, 2000, 0}));
  remove(actorFilePath("/Game/Maps/Isle", "Rock6"));
  put({.name = "Dome", .location = {0, 0, -7e6}, .extent = {8e6, 8e6, 8e6}, .settings = {.spatiallyLoaded = false}});
  // The same place is not the same transform.
  UnrealActor turned = rock("Turned", {0, 500, 0});
  turned.rotation.yaw = 90;
  put(turned);
  EXPECT_TRUE(ends(gate({"--max-growth", "2%", "--format", "markdown"}), 0,
                   {"10 actors added, 1 removed, 1 moved to another cell"}));
}

TEST_F(Regressions, WhatTheBaseHasIsNotHeldAgainstAChange) {
  put(rock("Copy", {6000, 500, 0}));
  remove(assetFilePath("/Game/SM_Sky"));
  cookBase();
  EXPECT_TRUE(
      ends(gate({"--strict", "--max-resident", "1KiB", "--max-persistent", "1GiB"}), 0, {"no worse than the base"}));
  put(rock("More", {1000, 0, 0}));
  EXPECT_TRUE(ends(gate({"--max-resident", "1KiB"}), 1, {"1 budget overrun"}));
}

TEST_F(Regressions, ACookWithErrorsNeverPasses) {
  folder.write(actorFilePath("/Game/Maps/Isle", "Rock1"), "junk");
  EXPECT_TRUE(ends(cookAll("base", {"--keep-going"}), 1));
  EXPECT_TRUE(ends(run({"check", isle("base"), "--base", isle("base"), "--write-baseline", folder / "known.txt"}), 1,
                   {"cook-error", "unreadable-actor"}));
  // Nor does the old database of a world whose cook has failed since.
  put(rock("Rock1", {2000, 500, 0}));
  cookAll();
  folder.write(actorFilePath("/Game/Maps/Isle", "Rock1"), "junk");
  EXPECT_TRUE(ends(gate(), 1, {"cook-error", "not an Unreal package"}));
  EXPECT_TRUE(ends(run({"check", isle()}), 1, {"cook-error"}));
}

TEST_F(Regressions, TheCommentFitsGitHubAndKeepsTextText) {
  for (int i = 0; i < 150; ++i) {
    UnrealActor copy = rock(fmt::format("Copy{}", i), {6000, 500, 0});
    copy.label = fmt::format("@team <b>|`{}{}", std::string(900, 'x'), i);
    put(copy);
  }
  const std::string comment = gate({"--format", "markdown"}).out;
  EXPECT_LE(comment.size(), 65536);
  EXPECT_THAT(comment, AllOf(HasSubstr("`` @team <b>\\|`xxx"), Not(HasSubstr("| @team")), HasSubstr("more.")));
  EXPECT_LT(comment.find("Worst position"), comment.find("duplicate-actor**"));
  EXPECT_LT(comment.find("duplicate-actor**"), comment.find("150 actors added"));
}

}  // namespace
}  // namespace worldcook::testing
