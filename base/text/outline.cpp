#include "base/text/outline.h"

#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"

namespace worldcook {

void Outline::line(std::string_view text) const {
  out_ << fmt::format("{:{}}{}\n", "", 2 * depth_, terminalText(text));
}

void Outline::field(std::string_view key, std::string_view value) const {
  if (!value.empty()) line(fmt::format("{}: {}", key, value));
}

Outline Outline::section(std::string_view heading) const {
  line(fmt::format("{}:", heading));
  return Outline(out_, depth_ + 1);
}

}  // namespace worldcook
