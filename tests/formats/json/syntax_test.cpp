#include <nlohmann/json.hpp>
#include <random>

#include "formats/core/limits.h"
#include "formats/json/document.h"
#include "tests/formats/json/refusal.h"

namespace worldcook::testing {
namespace {

using namespace std::string_literals;

/// A fault is found in an actor's own file, and among the actors inside a level.
void expectBadActor(const std::string& marked, std::string_view words) {
  expectRefusal(actorOf, marked, words);
  expectRefusal(readLevelAndActors, "{\"actors\": [\r\n {\"name\": \"Мост\"}, " + marked + ",\r\n {\"name\": \"b\"}]}",
                words);
}

TEST(JsonSyntax, Comments) {
  expectBadActor("{\n  @// the \"mill\n  \"name\": \"a\"}", "no comments");
  expectBadActor(R"({"name": "a" @/* } */})", "no comments");
  expectRefusal(readLevelAndActors, "@// Island\n{}", "no comments");
  expectRefusal(readLevelAndActors, "{\"actors\": [{\"name\": \"a\"},\n@# b\n{\"name\": \"b\"}]}", "no comments");
  expectRefusal(readLevelAndActors, "{\"actors\": [{\"name\": \"a\"}]}\n@// end", "no comments");
}

TEST(JsonSyntax, TrailingCommas) {
  expectBadActor("{\"name\": \"a\"@,\n}", "trailing comma");
  expectBadActor(R"({"name": "a", "properties": [1, 2@, ]})", "trailing comma");
  expectRefusal(readLevelAndActors, "{\"actors\": [{\"name\": \"a\"}@,\n]}", "trailing comma");
  expectRefusal(readLevelAndActors, R"({"actors": [{"name": "a"}]@,})", "trailing comma");
}

TEST(JsonSyntax, MergeConflictMarkers) {
  expectBadActor("{\n@<<<<<<< HEAD\n\"name\": \"a\"\n=======\n\"name\": \"b\"\n>>>>>>> topic\n}", "merge-conflict");
  expectBadActor("{\"name\": \"a\"\n@=======\n}", "merge-conflict");
  expectRefusal(readLevelAndActors, "{\"actors\": [\n@<<<<<<< HEAD\n{\"name\": \"a\"}]}", "merge-conflict");
}

TEST(JsonSyntax, DuplicateKeys) {
  expectBadActor(R"({"name": "a", @"name": "b"})", "duplicate key \"name\"");
  expectBadActor(R"({"name": "a", @"n\u0061me": "b"})", "duplicate key \"name\"");
  expectBadActor(R"({"name": "a", "properties": [{"x": {"x": 1}, @"x": 2}]})", "duplicate key \"x\"");
  expectRefusal(readLevelAndActors, "{\"actors\": [{\"name\": \"a\"}],\n@\"actors\": []}", "first on line 1");
  std::string many;
  for (int i = 0; i < 50'000; ++i) many += "\"k" + std::to_string(i) + "\": 0, ";
  expectBadActor(R"({"name": "a", "properties": {)" + many + R"(@"k77": 1}})", "duplicate key \"k77\"");
}

TEST(JsonSyntax, SlipsOfTheHand) {
  expectBadActor(R"({"name": "a" @"class": "b"})", "expected a comma or }");
  expectBadActor(R"({"name": "a", "location": [1 @22, 3]})", "expected a comma or ]");
  expectBadActor(R"({"name" @"a"})", "colon");
  expectBadActor(R"({@name: "a"})", "key in double quotes");
  expectBadActor(R"({"name": @'a'})", "double quotes");
  expectBadActor(R"({"name": "a", "editor_only": @True})", "expected a value");
  expectBadActor(R"({"name": "a", "properties": @nul})", "expected a value");
  expectBadActor(R"({"name": "a", "location": [@1., 2, 3]})", "not a JSON number");
  expectBadActor(R"({"name": "a", "location": [@.5, 2, 3]})", "not a JSON number");
  expectBadActor("{\"name\": \"a@\n}", "closing quote");
  expectBadActor(R"({"name": "a", "assets": ["meshes@\mill.obj"]})", "backslash");
  expectBadActor(R"({"name": "a", "assets": [@"meshes\tree.obj"]})", "backslash");
  expectRefusal(readLevelAndActors, R"({"actors": [{"name": "a"} @{"name": "b"}]})", "expected a comma or ]");
  expectRefusal(actorOf, R"({"name": "a"} @{"name": "b"})", "more after");
  expectRefusal(actorOf, R"(@[{"name": "a"}])", "one JSON object");
  expectRefusal(actorOf, "@12", "one JSON object");
}

TEST(JsonSyntax, NumbersThatAreNotFinite) {
  expectBadActor(R"({"name": "a", "location": [@NaN, 0, 0]})", "no NaN or infinity");
  expectBadActor(R"({"name": "a", "extent": [@-Infinity, 0, 0]})", "no NaN or infinity");
  expectBadActor(R"({"name": "a", "extent": [@1e999, 0, 0]})", "too large");
}

TEST(JsonSyntax, FilesThatAreNotJson) {
  for (const auto read : {+[](std::string_view text) { actorOf(text); }, readLevelAndActors}) {
    expectRefusal(read, "@", "empty");
    expectRefusal(read, "@ \r\n", "empty");
    expectRefusal(read, "@version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n", "git lfs pull");
    expectRefusal(read, "@\xFF\xFE{\0}\0"s, "UTF-16");
    expectRefusal(read, "@\xFE\xFF\0{\0}"s, "UTF-16");
    expectRefusal(read, "@{\0}\0"s, "UTF-16");
    expectRefusal(read, "@\0\0\0\0"s, "zero byte");
    expectRefusal(read, "{}@\0\0"s, "zero byte");
  }
  expectBadActor("{\"name\": \"Caf@\xE9\"}", "not valid UTF-8");
  expectBadActor("{\"name\": \"a@\xFF\"}", "not valid UTF-8");
}

TEST(JsonSyntax, EveryTruncationIsCalledOne) {
  const std::string text =
      R"({"worldcook": 1, "actors": [{"name": "a\"}", "scale": [1.5, -2e1, 3], "editor_only": true}]})";
  for (std::size_t size = 1; size < text.size(); ++size)
    expectRefusal(readLevelAndActors, text.substr(0, size) + "@", "truncated");
}

TEST(JsonSyntax, NestingHasALimit) {
  const std::string start = R"({"name": "a", "properties": )" + std::string(kMaxNesting - 1, '[');
  EXPECT_EQ(actorOf(start + std::string(kMaxNesting - 1, ']') + "}").properties.size(), 2 * (kMaxNesting - 1));
  expectBadActor(start + "@" + std::string(100'000, '[') + std::string(100'000 + kMaxNesting - 1, ']') + "}",
                 "deeper than 64");
}

TEST(JsonSyntax, AByteOrderMarkTakesNoColumn) {
  try {
    actorOf("\xEF\xBB\xBF{\"name\": 1}");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(std::pair(error.line, error.column), std::pair(1, 10));
  }
}

TEST(JsonSyntax, AgreesWithAnotherParserOnDamagedText) {
  const std::string good =
      R"({"actors": [{"name": "a", "properties": {"k": [1.5e3, -0, true, null, "\u00e9\\"], "mm": {}}},
    {"name": "b", "properties": [[], false, "}"]}]})";
  const std::string_view letters = "{}[]\",:\\ \n01e-.tn/";
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text = good;
    for (int edits = 1 + random() % 2; edits > 0; --edits)
      text.replace(random() % text.size(), random() % 3, random() % 2, letters[random() % letters.size()]);
    bool accepted = true;
    try {
      json::Document().parse(text);
    } catch (const InputError& error) {
      accepted = false;
      ASSERT_STRNE(error.what(), "this is not valid JSON") << text;
      ASSERT_THROW(readLevelAndActors(text), InputError) << text;
    }
    ASSERT_EQ(accepted, nlohmann::json::accept(text)) << text;
  }
}

TEST(JsonPosition, IsRightAnywhereInALargeLevelAndInTheNextOneAtItsAddress) {
  std::string text;
  text.reserve(200'000);
  for (const int perLine : {1, 3, 5000}) {
    text = "{\"actors\": [\n";
    for (int i = 1; i <= 5000; ++i) text += "{\"name\": \"é\"}"s + (i == 5000 ? "]}" : i % perLine ? "," : ",\n");
    const json::LevelFile level = json::readLevel(text);
    for (int i = 4999; i >= 0; i -= 7)
      ASSERT_EQ(json::positionOf(text, level.actors[i]), (json::Position{2 + i / perLine, 1 + i % perLine * 14}));
  }
}

}  // namespace
}  // namespace worldcook::testing
