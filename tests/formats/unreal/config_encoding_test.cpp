// Ini files that a text editor saved in a Windows code page.
#include "formats/unreal/project/config_file.h"
#include "tests/formats/unreal/helpers.h"

namespace worldcook::testing {
namespace {

TEST(ConfigEncoding, BytesThatAreNotUtf8ReachNeitherNamesNorMessages) {
  const unreal::ConfigFile file =
      unreal::readConfigFile("[CoreRedirects]\n+PackageRedirects=(OldName=/Game/Bar,NewName=/Game/Caf\xE9)\n; \xE9");
  ASSERT_EQ(file.redirects.size(), 1U);
  EXPECT_EQ(file.redirects[0].newName, "/Game/Caf\uFFFD");
  EXPECT_THAT(refusal([] { unreal::readConfigFile("[ConsoleVariables]\nwp.Runtime.EnableServerStreaming=s\xED"); }),
              HasSubstr("is \"s\uFFFD\""));
}

}  // namespace
}  // namespace worldcook::testing
