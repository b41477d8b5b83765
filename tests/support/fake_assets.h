#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "formats/unreal/derive/derived_descriptors.h"

namespace worldcook::testing {

/// Finds assets by parsing the bytes that `read` gives. One that does not parse counts as missing.
inline unreal::FindAsset assetsFrom(std::function<std::optional<std::string>(std::string_view package)> read) {
  return [read = std::move(read), kept = std::make_shared<std::deque<unreal::AssetFacts>>()](
             std::string_view package) -> const unreal::AssetFacts* {
    try {
      const std::optional<std::string> bytes = read(package);
      return bytes ? &kept->emplace_back(unreal::readAssetFile(*bytes)) : nullptr;
    } catch (const InputError&) {
      return nullptr;
    }
  };
}

}  // namespace worldcook::testing
