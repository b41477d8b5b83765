// Values that several commands take. A malformed one throws UsageError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cooker/output/row_printer.h"
#include "cooker/stream/layer_settings.h"
#include "worldcook/geometry.h"

namespace worldcook {

constexpr const char* kFormatHelp = "table (the default), tsv, csv or json";

constexpr const char* kLayerHelp = "Start a data layer activated, or unloaded or loaded; may be repeated";

RowFormat parseFormat(const std::optional<std::string>& text);
/// A finite number.
double parseNumber(std::string_view option, std::string_view text);
/// `X,Y,Z`, or `X,Y` for height 0.
Vec3 parsePoint(std::string_view option, const std::string& text);
/// Bytes, or a number with a unit such as `64MiB` or `1.5GB`.
std::uint64_t parseSize(std::string_view option, const std::string& text);

/// Each is `NAME=STATE`, or `NAME` for activated.
std::vector<LayerSetting> parseLayerChoices(const std::vector<std::string>& texts);

}  // namespace worldcook
