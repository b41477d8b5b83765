// Values that several commands take. A malformed one throws UsageError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/text/row_printer.h"
#include "formats/level/budget_limits.h"
#include "worldcook/geometry.h"

namespace worldcook {

constexpr const char* kFormatHelp = "table (the default), tsv, csv or json";

constexpr const char* kMarkdownFormatHelp = "table (the default), markdown, tsv, csv or json";

RowFormat parseFormat(const std::optional<std::string>& text);
/// Decimal, even with leading zeros.
int parseInteger(std::string_view option, std::string_view text);
/// A finite number.
double parseNumber(std::string_view option, std::string_view text);
/// `X,Y,Z`, or `X,Y` for height 0.
Vec3 parsePoint(std::string_view option, const std::string& text);
/// Bytes, or a number with a unit such as `64MiB` or `1.5GB`.
std::uint64_t parseSize(std::string_view option, const std::string& text);

GrowthLimit parseGrowth(std::string_view option, const std::string& text);
bool isMarkdown(const std::optional<std::string>& format);
/// How many entries of a list to show: without `--top`, `inTable` for people and all for programs.
std::size_t parseTop(std::optional<int> top, RowFormat format, int inTable);

/// Centimetres a second, or a number with `m/s` or `km/h`.
double parseSpeed(std::string_view option, const std::string& text);

}  // namespace worldcook
