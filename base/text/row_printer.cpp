#include "base/text/row_printer.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <ostream>

#include "base/text/escaping.h"

namespace worldcook {
namespace {

using Type = SqlValue::Type;

// A wider value sticks out of its column, so that one long value does not lengthen every row.
constexpr std::size_t kWidestColumn = 100;

std::string plainText(const SqlValue& value, RowFormat format) {
  switch (value.type) {
    case Type::Integer:
      return std::to_string(value.integer);
    case Type::Real:
      // People read tables: a hundredth of a centimetre is enough, unless that would hide the value.
      return fmt::format("{}", format == RowFormat::Table && std::abs(value.real) >= 1 && std::abs(value.real) < 1e15
                                   ? std::round(value.real * 100) / 100
                                   : value.real);
    case Type::Text:
      return terminalText(value.bytes());
    case Type::Blob:
      return absl::BytesToHexString({value.pointer, value.size});
    default:
      return "";
  }
}

std::string separatedField(const SqlValue& value, RowFormat format) {
  std::string text = plainText(value, format);
  if (value.type != Type::Text) return text;
  // A spreadsheet would run these as formulas.
  if (const std::size_t first = text.find_first_not_of(' ');
      first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos) {
    text.insert(0, "'");
  }
  // Tabs and line ends are escapes by now.
  if (text.find_first_of(format == RowFormat::Csv ? ",\";" : "\"") == std::string::npos) return text;
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

std::string jsonField(const SqlValue& value) {
  if (value.type == Type::Null || (value.type == Type::Real && !std::isfinite(value.real))) return "null";
  if (value.type == Type::Text) return jsonString(value.bytes());
  const std::string text = plainText(value, RowFormat::Json);
  return value.type == Type::Blob ? jsonString(text) : text;
}

std::string separatedLine(std::span<const SqlValue> row, RowFormat format) {
  std::string line;
  for (const SqlValue& value : row) {
    if (&value != row.data()) line += format == RowFormat::Csv ? ',' : '\t';
    line += separatedField(value, format);
  }
  return line + '\n';
}

std::size_t widthOf(const std::string& text) {
  return static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end()));
}

}  // namespace

RowPrinter::RowPrinter(std::ostream& out, RowFormat format, std::vector<std::string> columns)
    : out_(out), format_(format), columns_(std::move(columns)), holdsText_(columns_.size()) {
  if (format == RowFormat::Tsv || format == RowFormat::Csv) {
    out_ << separatedLine(std::vector<SqlValue>(columns_.begin(), columns_.end()), format);
  }
  for (std::string& column : columns_) column = format == RowFormat::Json ? jsonString(column) : terminalText(column);
}

void RowPrinter::add(std::span<const SqlValue> row) {
  if (format_ == RowFormat::Table) {
    std::vector<std::string>& texts = tableRows_.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      texts.push_back(plainText(row[i], format_));
      if (row[i].type >= Type::Text) holdsText_[i] = true;
    }
  } else if (format_ == RowFormat::Json) {
    std::string line = rowCount_ == 0 ? "[\n  {" : ",\n  {";
    for (std::size_t i = 0; i < row.size(); ++i) line += (i == 0 ? "" : ", ") + columns_[i] + ": " + jsonField(row[i]);
    out_ << line << '}';
  } else {
    out_ << separatedLine(row, format_);
  }
  ++rowCount_;
}

void RowPrinter::finish() {
  if (format_ == RowFormat::Json) out_ << (rowCount_ == 0 ? "[]\n" : "\n]\n");
  if (format_ != RowFormat::Table) return;
  tableRows_.insert(tableRows_.begin(), columns_);
  std::vector<std::size_t> widths(columns_.size());
  for (const auto& row : tableRows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (const std::size_t width = widthOf(row[i]); width <= kWidestColumn) widths[i] = std::max(widths[i], width);
    }
  }
  for (const auto& row : tableRows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string pad(widths[i] - std::min(widths[i], widthOf(row[i])), ' ');
      line += (holdsText_[i] || rowCount_ == 0 ? row[i] + pad : pad + row[i]) + "  ";
    }
    out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

}  // namespace worldcook
