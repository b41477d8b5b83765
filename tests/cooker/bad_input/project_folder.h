// A project on disk that is cooked through the command line.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/run_worldcook.h"
#include "tests/support/temp_folder.h"
#include "tests/writers/unreal_files.h"

namespace worldcook::testing {

using Lines = std::vector<std::string>;

class ProjectFolder : public TempFolder {
 public:
  explicit ProjectFolder(std::string mapFile) : map(std::move(mapFile)) {}

  Outcome cook(const Lines& options = {}) const;
  /// Succeeds if the cook does, with no warning.
  ::testing::AssertionResult cooksCleanly(const Lines& options = {}) const;
  /// Succeeds if the cook does, and says all of `words` in a warning.
  ::testing::AssertionResult warnsOf(const Lines& words) const;
  /// Succeeds if the cook exits with 1, says all of `words`, and leaves the output as it was, or absent.
  ::testing::AssertionResult isRefused(const Lines& words, const Lines& options = {}) const;

  Lines query(const std::string& sql) const { return queryLines(database(), sql); }
  Lines actorNames() const { return query("SELECT name FROM actors ORDER BY name"); }
  std::string cellOf(const std::string& actor) const;
  std::string database() const { return output_ / "world.cells"; }

  std::string map;  ///< Within the folder.

 private:
  TempFolder output_;
};

/// `world.level.json`, with the helpers to write it.
class JsonProject : public ProjectFolder {
 public:
  JsonProject() : ProjectFolder("world.level.json") {}

  /// `actors` are objects joined by commas; `keys` are further members of the level, each followed by a comma.
  void writeLevel(const std::string& name, const std::string& actors, const std::string& keys = "") const;
};

/// A project with one partitioned map whose actors are external. Its only actor is `Rock`, in cell 0, 0.
class UnrealProject : public ProjectFolder {
 public:
  explicit UnrealProject(const std::string& mapPackage = "/Game/Isle", const UnrealVersion& savedBy = kUe56,
                         const PartitionSettings& partition = hashSet());

  /// Gives the file's path within the project.
  std::string addActor(const UnrealActor& actor) const { return addActor(actor, version); }
  std::string addActor(const UnrealActor& actor, const UnrealVersion& savedBy) const;
  /// A level to instance, with its actors inside.
  void addLevel(const std::string& levelPackage, const std::vector<UnrealActor>& actors) const;

  std::string package;
  UnrealVersion version;
};

constexpr std::string_view kLfsPointer =
    "version https://git-lfs.github.com/spec/v1\n"
    "oid sha256:0000000000000000000000000000000000000000000000000000000000000000\nsize 4321\n";

}  // namespace worldcook::testing
