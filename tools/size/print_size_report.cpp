#include <algorithm>

#include "tools/size/size_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSizeHeadings[] = {
    {"class", "By class"},
    {"asset", "Heaviest assets"},
    {"actor", "Actors whose removal frees most, with all that each loads"},
    {"unweighed", "Project assets that could not be weighed, and are not counted"},
    {"engine", "Engine assets, which are not counted"},
    {"external", "Assets outside the project, which are not counted"},
    {"loader", "Loaded by"}};

std::string headlineOf(const SizeRow& row) {
  std::vector<std::string> notes;
  if (!row.className.empty()) notes.push_back(row.className);
  if (row.count) notes.push_back(fmt::to_string(fmt::group_digits(*row.count)));
  if (!row.detail.empty() && row.type != "engine" && row.type != "external") notes.push_back(row.detail);
  if (row.weight && row.weight->streamedBytes > 0)
    notes.push_back(formatBytes(row.weight->streamedBytes) + " streamed");
  if (row.freed && row.freed != row.weight) notes.push_back("removing it frees " + formatBytes(row.freed->bytes));
  return notes.empty() ? row.name : fmt::format("{} ({})", row.name, fmt::join(notes, ", "));
}

void printSizesForPeople(const SizeReport& report, std::ostream& out) {
  const auto print = [&](const std::optional<Weight>& weight, std::string_view text) {
    out << fmt::format("{:>12}  {}\n", weight ? formatBytes(weight->bytes) : "", terminalText(text));
  };
  out << report.meaning << "\n\n";
  print(report.rows[0].weight, report.rows[0].name);
  print({}, report.rows[0].detail);
  for (const auto& [type, heading] : kSizeHeadings) {
    const auto omitted = report.omitted.find(type);
    if (omitted == report.omitted.end() && std::ranges::count(report.rows, type, &SizeRow::type) == 0) continue;
    out << '\n' << heading << ":\n";
    for (const SizeRow& row : report.rows) {
      if (row.type != type) continue;
      print(row.weight, headlineOf(row));
      if (row.chain.find(" > ") != std::string::npos) print({}, "  " + row.chain);
    }
    if (omitted != report.omitted.end()) print({}, fmt::format("... and {} more", fmt::group_digits(omitted->second)));
  }
}

}  // namespace

void printSizeReport(const SizeReport& report, RowFormat format, std::ostream& out) {
  if (format == RowFormat::Table) return printSizesForPeople(report, out);
  RowPrinter rows(out, format,
                  {"type", "name", "class", "count", "bytes", "streamed_bytes", "freed_bytes", "detail", "chain"});
  for (const SizeRow& row : report.rows) {
    rows.add({row.type, row.name, nullIfEmpty(row.className), row.count ? SqlValue(*row.count) : SqlValue(),
              row.weight ? SqlValue(row.weight->bytes) : SqlValue(),
              row.weight ? SqlValue(row.weight->streamedBytes) : SqlValue(),
              row.freed ? SqlValue(row.freed->bytes) : SqlValue(), nullIfEmpty(row.detail), nullIfEmpty(row.chain)});
  }
  rows.finish();
}

}  // namespace worldcook
