#include "formats/json/value.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook::json {
namespace {

std::string_view describe(Type type) {
  constexpr std::string_view kNames[] = {"null", "true or false", "a number", "a string", "an array", "an object"};
  return kNames[static_cast<int>(type)];
}

/// The nearest of `known`, or else all of them.
std::string suggestion(std::string_view mistyped, std::span<const std::string_view> known) {
  const std::string nearest = didYouMean(mistyped, known);
  return nearest.empty() ? fmt::format("; use one of: {}", fmt::join(known, ", ")) : nearest;
}

}  // namespace

std::string inQuotes(std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 120);
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
  return fmt::format("\"{}{}\"", text.substr(0, size), size < text.size() ? "..." : "");
}

void Value::fail(const std::string& message) const {
  source_->fail(raw_.data(), message);
}

void Value::failAtKey(const std::string& message) const {
  source_->fail(keyAt_ ? keyAt_ : raw_.data(), message);
}

void Value::mustBe(std::string_view what) const {
  fail(fmt::format("{}{} must be {}", keyAt_ ? "" : "each item of ", inQuotes(key_), what));
}

void Value::require(Type type) const {
  if (type_ != type) mustBe(fmt::format("{}, not {}", describe(type), type_ == Type::Boolean ? raw_ : describe(type_)));
}

bool Value::boolean() const {
  require(Type::Boolean);
  return raw_[0] == 't';
}

std::string_view Value::text() const {
  require(Type::String);
  return text_;
}

std::string_view Value::name() const {
  if (text().empty()) mustBe("at least one character long");
  if (std::ranges::any_of(text_, [](unsigned char c) { return c < ' '; }))
    mustBe(R"(free of control characters; a backslash starts an escape in JSON, so write \\ or, in a path, /)");
  return text_;
}

double Value::number() const {
  require(Type::Number);
  if (std::abs(number_) > kMaxCoordinate) mustBe(fmt::format("between -{0:g} and {0:g}", kMaxCoordinate));
  return number_;
}

double Value::numberAtLeast(double least) const {
  if (number() < least) mustBe(fmt::format("{} or more", least));
  return number_;
}

std::int32_t Value::integer() const {
  using Limits = std::numeric_limits<std::int32_t>;
  if (number() != std::floor(number_)) mustBe("a whole number");
  if (number_ < Limits::min() || number_ > Limits::max())
    mustBe(fmt::format("between {} and {}", Limits::min(), Limits::max()));
  return static_cast<std::int32_t>(number_);
}

Vec3 Value::vec3() const {
  if (type_ != Type::Array || descendants_ != 3) mustBe("an array of three numbers, such as [100, 0, 50]");
  return {this[1].number(), this[2].number(), this[3].number()};
}

std::size_t Value::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find_if(names, [&](std::string_view name) { return sameName(name, text()); });
  if (found == names.end())
    fail(fmt::format("{} cannot be {}{}", inQuotes(key_), inQuotes(text_), suggestion(text_, names)));
  return found - names.begin();
}

Value::Children Value::items() const {
  require(Type::Array);
  return children();
}

Value::Children Value::members() const {
  require(Type::Object);
  return children();
}

void Value::allowKeys(Names known) const {
  for (const Value& member : members())
    if (std::ranges::find(known, member.key_) == known.end())
      member.failAtKey("unknown key " + inQuotes(member.key_) + suggestion(member.key_, known));
}

const Value* Value::find(std::string_view key) const {
  for (const Value& member : members())
    if (member.key_ == key) return &member;
  return nullptr;
}

const Value& Value::get(std::string_view key) const {
  const Value* member = find(key);
  if (!member) fail(fmt::format("this object has no \"{}\"; add one", key));
  return *member;
}

bool Value::flag(std::string_view key, bool fallback) const {
  const Value* member = find(key);
  return member ? member->boolean() : fallback;
}

}  // namespace worldcook::json
