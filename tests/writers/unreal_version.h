// The version numbers that each engine release writes.
#pragma once

#include <cstdint>
#include <string_view>

namespace worldcook::testing {

struct UnrealVersion {
  std::string_view name;
  std::int32_t minor;  ///< The N of 5.N; 0 for anything older.
  std::int32_t legacy, ue4, ue5;
  std::int32_t fortnite, season, main, release;  ///< Custom versions; -1 is not written.
};

// These have no World Partition.
constexpr UnrealVersion kUe48{"4_8", 0, -5, 451, 0, -1, -1, -1, -1};
constexpr UnrealVersion kUe413{"4_13", 0, -6, 505, 0, -1, -1, -1, -1};
constexpr UnrealVersion kUe420{"4_20", 0, -7, 516, 0, -1, -1, -1, -1};
constexpr UnrealVersion kUe424{"4_24", 0, -7, 518, 0, -1, -1, -1, -1};
constexpr UnrealVersion kUe427{"4_27", 0, -7, 522, 0, 43, -1, -1, -1};

constexpr UnrealVersion kUe5EarlyAccess{"5_0_early_access", 0, -7, 522, 0, -1, -1, 26, 10};
constexpr UnrealVersion kUe50{"5_0", 0, -8, 522, 1004, -1, -1, 59, 36};
constexpr UnrealVersion kUe51{"5_1", 1, -8, 522, 1008, 80, 10, 88, 41};
constexpr UnrealVersion kUe52{"5_2", 2, -8, 522, 1009, 83, 10, 104, 41};
constexpr UnrealVersion kUe53{"5_3", 3, -8, 522, 1009, 111, 10, 118, 47};
constexpr UnrealVersion kUe54Preview{"5_4_preview", 4, -8, 522, 1011, 123, 11, 118, 47};
constexpr UnrealVersion kUe54{"5_4", 4, -8, 522, 1012, 134, 12, 119, 51};
constexpr UnrealVersion kUe55{"5_5", 5, -8, 522, 1013, 170, 13, 119, 51};
constexpr UnrealVersion kUe56{"5_6", 6, -9, 522, 1017, 207, 13, 121, 56};
constexpr UnrealVersion kUe57{"5_7", 7, -9, 522, 1018, 225, 15, 121, 61};
constexpr UnrealVersion kUe58{"5_8", 8, -9, 522, 1018, 268, 15, 123, 65};

constexpr UnrealVersion kUe5Versions[] = {kUe5EarlyAccess, kUe50, kUe51, kUe52, kUe53, kUe54Preview,
                                          kUe54,           kUe55, kUe56, kUe57, kUe58};
constexpr UnrealVersion kUe4Versions[] = {kUe420, kUe424, kUe427};

}  // namespace worldcook::testing
