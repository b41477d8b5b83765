#include "base/text/letter_case.h"

#include <gtest/gtest.h>

namespace worldcook::testing {
namespace {

TEST(LetterCase, FoldsOneLetterToOneInEveryPlane) {
  EXPECT_EQ(foldAnyCase("Gate ВОРОТА ΟΔΟΣ οδος Straße 𐐀 岩"), "gate ворота οδοσ οδοσ straße 𐐨 岩");
  EXPECT_EQ(foldAnyCase({}), "");
}

TEST(LetterCase, LeavesTextThatIsNotUtf8) {
  EXPECT_EQ(foldAnyCase("caf\xE9"), "caf\xE9");
}

TEST(LetterCase, TellsWhetherFoldingAToZIsEnough) {
  for (const char* text : {"Gate", "岩 1", ""}) EXPECT_FALSE(hasCaseBeyondAscii(text)) << text;
  for (const char* text : {"ворота", "ВОРОТА", "kapı"}) EXPECT_TRUE(hasCaseBeyondAscii(text)) << text;
}

}  // namespace
}  // namespace worldcook::testing
