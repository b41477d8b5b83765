// Typed access to parsed JSON. Whatever is not as asked throws InputError, with its line and column.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "formats/json/position.h"
#include "worldcook/geometry.h"

namespace worldcook::json {

enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// Lives in a Document, directly before its descendants, so it is only ever used by reference.
class Value {
 public:
  class Iterator {
   public:
    explicit Iterator(const Value* at) : at_(at) {}
    const Value& operator*() const { return *at_; }
    void operator++() { at_ += 1 + at_->descendants_; }
    bool operator==(const Iterator&) const = default;

   private:
    const Value* at_;
  };
  struct Children {
    Iterator first, last;
    Iterator begin() const { return first; }
    Iterator end() const { return last; }
    bool empty() const { return first == last; }
  };
  using Names = std::initializer_list<std::string_view>;

  Value() = default;
  Value(Value&&) = default;

  Type type() const { return type_; }
  /// Its key; for an array's item, the array's.
  std::string_view key() const { return key_; }
  /// The value as the file spells it.
  std::string_view raw() const { return raw_; }
  /// raw(), without white space between tokens.
  void minify(std::string& out) const;

  bool boolean() const;
  std::string_view text() const;
  /// A string that is not empty and holds no control character.
  std::string_view name() const;
  /// A number within kMaxCoordinate of zero.
  double number() const;
  double numberAtLeast(double least) const;
  /// A whole number, however it is spelled: `1e4` and `12800.0` are whole.
  std::int32_t integer() const;
  /// An array of three numbers.
  Vec3 vec3() const;
  /// The index of this string among `names`, whatever its case.
  std::size_t choice(std::span<const std::string_view> names) const;
  std::size_t choice(Names names) const { return choice(std::span(names)); }
  /// `names` are in the order of the enumeration.
  template <class Enum>
  Enum choiceOf(std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice(names));
  }

  template <class Enum>
  Enum choiceOf(Names names) const {
    return choiceOf<Enum>(std::span(names));
  }

  Children items() const;
  Children members() const;
  /// Refuses an object that has any other key, and suggests the nearest of these.
  void allowKeys(Names known) const;
  /// An object's member, or null.
  const Value* find(std::string_view key) const;
  /// A member that must be there.
  const Value& get(std::string_view key) const;
  bool flag(std::string_view key, bool fallback) const;

  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void failAtKey(const std::string& message) const;
  /// Fails with `"key" must be ...`.
  [[noreturn]] void mustBe(std::string_view what) const;

 private:
  friend class Document;

  Children children() const { return {Iterator(this + 1), Iterator(this + 1 + descendants_)}; }
  void require(Type type) const;

  const Source* source_ = nullptr;
  const char* keyAt_ = nullptr;  // Null for an array's item and for the root.
  std::string_view key_, raw_, text_;
  double number_ = 0;
  std::uint32_t descendants_ = 0;
  Type type_ = Type::Null;
};

/// A user's text in double quotes, cut short if it is long.
std::string inQuotes(std::string_view text);

}  // namespace worldcook::json
