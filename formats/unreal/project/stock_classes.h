// The defaults of the actor classes of the engine and its plugins.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace worldcook::unreal {

enum ClassTrait : std::uint8_t {
  kNonSpatial = 1,
  kEditorOnly = 2,
  kMainWorldOnly = 4,
  kPartitionActor = 8,
  kHlod = 16
};

struct StockClass {
  std::string path;
  unsigned traits = 0;  ///< With those that it inherits.
};

/// By its short name, since classes move between modules. Null if it is none that we know.
const StockClass* findStockClass(std::string_view name);

}  // namespace worldcook::unreal
