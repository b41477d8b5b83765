#include <absl/strings/str_replace.h>

#include "tests/tools/inspect/inspect_test.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

class ShowValues : public InspectTest {
 protected:
  using Type = std::initializer_list<PropertyWriter::TypeNode>;

  std::string nameBytes(std::string_view name) {
    UnrealBytes bytes;
    package.writeName(bytes, name);
    return bytes.data;
  }
  /// Without the heading, and the indent that all under it has.
  std::string show() {
    const std::string text = output({"show", folder.write("thing.uasset", package.finish())});
    return absl::StrReplaceAll(text, {{"Package\n  ", ""}, {"\n  ", "\n"}});
  }
  std::string showValue(Type type, std::string_view bytes) {
    package.setData(thing, PropertyWriter(package).raw("Value", type, bytes).integer("Next", 7).bytes());
    return show();
  }

  PackageWriter package{"/Game/Thing", kUe56};
  const int thing = package.addExport("/Script/Engine.DataAsset", 0, "Thing", true);
};

TEST_F(ShowValues, NamesTheFunctionOfADelegate) {
  const std::string bytes = UnrealBytes().i32(1).i32(thing).raw(nameBytes("OnOverlap")).data;
  EXPECT_THAT(showValue({{"MulticastSparseDelegateProperty"}}, bytes),
              HasSubstr("    Value:\n      - item: OnOverlap of /Game/Thing.Thing\n"));
}

TEST_F(ShowValues, ListsWhatASetOrAMapRemoves) {
  const Type set = {{"SetProperty", 1}, {"IntProperty"}}, map = {{"MapProperty", 2}, {"IntProperty"}, {"BoolProperty"}};
  EXPECT_THAT(showValue(set, UnrealBytes().i32(2).i32(5).i32(6).i32(0).data),
              HasSubstr("Value:\n      - removed: 5\n      - removed: 6\n    Next"));
  EXPECT_THAT(showValue(map, UnrealBytes().i32(1).i32(5).i32(1).i32(9).u8(1).data),
              HasSubstr("Value:\n      - removed: 5\n      - key: 9\n        value: true\n    Next"));
  EXPECT_THAT(showValue(set, UnrealBytes().i32(-1).i32(0).data), HasSubstr("all removed"));
}

TEST_F(ShowValues, AChangeToAnyByteShows) {
  const auto expectEachByteShows = [&](Type type, const std::string& bytes) {
    const std::string before = showValue(type, bytes);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      for (const int bit : {1, 2}) {
        std::string changed = bytes;
        changed[i] = static_cast<char>(changed[i] ^ bit);
        EXPECT_NE(showValue(type, changed), before) << type.begin()->name << ", byte " << i << ", bit " << bit;
      }
    }
  };
  expectEachByteShows({{"DelegateProperty"}}, UnrealBytes().i32(thing).raw(nameBytes("OnHit")).data);
  expectEachByteShows({{"SetProperty", 1}, {"IntProperty"}}, UnrealBytes().i32(1).i32(5).i32(1).i32(6).data);
  expectEachByteShows({{"SetProperty", 1}, {"IntProperty"}}, UnrealBytes().i32(-1).i32(0).data);
  expectEachByteShows({{"ArrayProperty", 1}, {"BoolProperty"}}, UnrealBytes().i32(2).u8(1).u8(0).data);
  expectEachByteShows({{"StructProperty", 1}, {"Box"}}, UnrealBytes().reals(true, {1, 2, 3, 4, 5, 6}).u8(1).data);
  expectEachByteShows({{"StrProperty"}}, UnrealBytes().string("ab").data);
  expectEachByteShows({{"FloatProperty"}}, UnrealBytes().i32(0x7FC00000).data);  // Not a number.
  // These have bytes to spare.
  expectEachByteShows({{"FloatProperty"}}, UnrealBytes().put(1.5F).i32(3).data);
  expectEachByteShows({{"StructProperty", 1}, {"Row"}}, nameBytes("None") + "xy" + nameBytes("None"));
}

TEST_F(ShowValues, TellsApartTextsThatLookAlike) {
  const auto string = [&](const char* text) { return showValue({{"StrProperty"}}, UnrealBytes().string(text).data); };
  EXPECT_NE(string("a\nb"), string("a\\nb"));
  EXPECT_THAT(showValue({{"EnumProperty", 1}, {"EMode"}}, nameBytes("EOther::Fast")), HasSubstr("Value: EOther::Fast"));
}

TEST_F(ShowValues, AFailedDecodeLeavesOnlyASizeAndAHash) {
  const std::string broken = PropertyWriter(package).integer("Invented", 1).bytes() + std::string(8, '\xFF');
  EXPECT_THAT(showValue({{"StructProperty", 1}, {"Custom"}}, broken + nameBytes("None")),
              AllOf(Not(HasSubstr("Invented")), Not(HasSubstr("Value:\n")), HasSubstr("Value: Custom (not decoded)"),
                    HasSubstr("Next: 7")));
  package.setData(thing, broken);
  EXPECT_THAT(show(), AllOf(Not(HasSubstr("Invented")), HasSubstr("(DataAsset):\n  (not decoded): <")));
}

TEST_F(ShowValues, ReadsADefaultObjectThatEndsWithItsProperties) {
  const std::string list = PropertyWriter(package).integer("Health", 40).bytes();
  package.setData(thing, list);
  // The writer always adds the flag for an object guid, so the export's size is cut by those four bytes.
  std::string bytes = package.finish();
  const std::int64_t size = 1 + std::ssize(list) + 8 + 4, offset = static_cast<std::int64_t>(bytes.find(list)) - 1;
  const std::size_t entry = bytes.find(UnrealBytes().i64(size).i64(offset).data);
  ASSERT_NE(entry, std::string::npos);
  bytes.replace(entry, 8, UnrealBytes().i64(size - 4).data);
  EXPECT_THAT(output({"show", folder.write("short.uasset", bytes)}), ::testing::EndsWith("):\n      Health: 40\n"));
}

TEST_F(ShowValues, NamesARedirectorsTarget) {
  const int redirector = package.addExport("/Script/CoreUObject.ObjectRedirector", 0, "Old", true);
  package.setData(redirector, "", UnrealBytes().i32(package.importObject("/Game/New.New")).data);
  EXPECT_THAT(show(), AllOf(HasSubstr("(redirects to): /Game/New.New\n"), Not(HasSubstr("other data"))));
}

TEST_F(ShowValues, DoesNotTakeAnAssetForADamagedActor) {
  package.addRegistryObject("/Game/Thing.Thing", "/Script/Engine.Blueprint", {});
  EXPECT_THAT(show(), ::testing::StartsWith("descriptor: none\n"));
}

}  // namespace
}  // namespace worldcook::testing
