#include "formats/unreal/package/versions.h"

#include "formats/unreal/package/text.h"

namespace worldcook::unreal {
namespace {

struct KnownVersion {
  Guid key;
  std::int32_t CustomVersions::*member;
};
constexpr KnownVersion kKnownVersions[] = {
    {{{0x697DD581, 0xE64F41AB, 0xAA4A51EC, 0xBEB7B628}}, &CustomVersions::main},
    {{{0x5B4C06B7, 0x24634AF8, 0x805BBF70, 0xCDF5D0DD}}, &CustomVersions::season},
    {{{0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6}}, &CustomVersions::fortnite},
    {{{0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779}}, &CustomVersions::release},
};

struct StoredVersion {
  Guid key;
  std::int32_t value;
};

}  // namespace

CustomVersions readCustomVersions(ByteReader& in, bool named) {
  CustomVersions versions;
  for (std::size_t left = in.readCount(sizeof(StoredVersion)); left > 0; --left) {
    const auto stored = in.read<StoredVersion>();
    if (named) readText(in);
    for (const KnownVersion& known : kKnownVersions) {
      if (stored.key == known.key) versions.*known.member = stored.value;
    }
  }
  return versions;
}

void writeCustomVersions(ByteWriter& out, const CustomVersions& versions) {
  out.writeCount(std::size(kKnownVersions));
  for (const KnownVersion& known : kKnownVersions) out.write(StoredVersion{known.key, versions.*known.member});
}

EngineMinor savedBy(const PackageVersions& versions) {
  struct Release {
    std::int32_t ue5, fortnite, main;
  };
  // What 5.0 to 5.7 write. A package lists only the custom versions that its objects use.
  constexpr Release kReleases[kNewestEngine] = {{1004, 59, 59},   {1008, 80, 88},   {1009, 83, 104},  {1009, 111, 118},
                                                {1012, 134, 119}, {1013, 170, 119}, {1017, 207, 121}, {1018, 225, 121}};
  EngineMinor minor = 0;
  for (const Release& release : kReleases) {
    minor += versions.ue5 > release.ue5 || versions.custom.fortnite > release.fortnite ||
             versions.custom.main > release.main;
  }
  return minor;
}

}  // namespace worldcook::unreal
