#include <fstream>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/json/settings_file.h"
#include "tests/formats/json/refusal.h"

namespace worldcook::testing {
namespace {

TEST(JsonReaders, JudgeDocumentsAsTheSchemasDo) {
  const auto documents = nlohmann::json::parse(std::ifstream(WORLDCOOK_SOURCE_DIR "/tests/schemas/documents.json"));
  const std::map<std::string, std::function<void(std::string_view)>> readers = {
      {"actor", actorOf}, {"level", readLevelAndActors}, {"settings", json::readSettings}};
  for (const auto& [type, read] : readers) {
    for (const auto& document : documents.at(type).at("good")) EXPECT_NO_THROW(read(document.dump())) << document;
    for (const auto& document : documents.at(type).at("bad"))
      EXPECT_THROW(read(document.dump()), InputError) << document;
  }
}

}  // namespace
}  // namespace worldcook::testing
