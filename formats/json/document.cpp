#include "formats/json/document.h"

#include <fmt/core.h>
#include <simdjson.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "formats/core/limits.h"
#include "formats/json/syntax_error.h"

namespace worldcook::json {

namespace ondemand = simdjson::ondemand;

namespace {

// These two read the parser's copy of the text, which ends with spaces.

bool isNumber(const char* at) {
  const auto skipDigits = [&] {
    const std::size_t count = std::strspn(at, "0123456789");
    at += count;
    return count > 0;
  };
  at += *at == '-';
  if (*at == '0') {
    ++at;
  } else if (!skipDigits()) {
    return false;
  }
  if (*at == '.' && (++at, !skipDigits())) return false;
  if ((*at == 'e' || *at == 'E') && (at += at[1] == '+' || at[1] == '-' ? 2 : 1, !skipDigits())) return false;
  return std::strspn(at, " \t\r\n,]}") > 0;
}

bool hasValidEscapes(const char* at) {
  for (; *at != '"'; ++at) {
    if (*at != '\\') continue;
    ++at;
    if (*at == 'u' ? std::strspn(at + 1, "0123456789abcdefABCDEF") < 4 : std::strspn(at, "\"\\/bfnrt") == 0)
      return false;
  }
  return true;
}

}  // namespace

/// Walks all of the text, which is what makes simdjson check it, and notes each value with its place in the file.
class Document::Builder {
 public:
  const Value& parse(const Source& source, const ParseOptions& options) {
    source_ = source;
    opaqueKey_ = options.opaqueKey;
    values_.clear();
    keys_.clear();
    copyWithout(options.skipped);

    check(parser_.iterate(padded_.data(), size_, padded_.size()).get(document_));
    ondemand::value root;
    if (document_.get_value().get(root) || root.raw_json_token()[0] != '{') {
      requireValidSyntax(source_);
      source_.fail(source_.part.data(), "the file must hold one JSON object, in braces");
    }
    add(root, {}, 1, true);
    if (nextToken() != padded_.data() + size_) failSyntax();
    return values_[0];
  }

 private:
  struct Key {
    std::string_view text;
    const char* at = nullptr;
  };

  /// simdjson reads a little past the end of its input.
  void copyWithout(std::string_view skipped) {
    const std::string_view text = source_.part;
    gapAt_ = skipped.empty() ? text.size() : skipped.data() - text.data();
    gapSize_ = skipped.size();
    size_ = text.size() - gapSize_;
    padded_.assign(text, 0, gapAt_).append(text, gapAt_ + gapSize_).append(simdjson::SIMDJSON_PADDING, ' ');
  }

  const char* inFile(const char* inCopy) const {
    const std::size_t offset = inCopy - padded_.data();
    return source_.part.data() + offset + (offset >= gapAt_ ? gapSize_ : 0);
  }

  const char* nextToken() {
    const char* next = nullptr;
    return document_.current_location().get(next) ? padded_.data() + size_ : next;
  }

  [[noreturn]] void failSyntax() const {
    requireValidSyntax(source_);
    source_.fail(source_.part.data(), "this is not valid JSON");
  }

  void check(simdjson::error_code error) const {
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error) failSyntax();
  }

  // What is only passed on need not fit a double, or be whole characters.
  void passOn(simdjson::error_code error, bool (*isValid)(const char*), const char* token) const {
    if (error && !isValid(token)) check(error);
  }

  template <class T>
  T take(simdjson::simdjson_result<T>&& result) const {
    check(result.error());
    return std::move(result).value_unsafe();
  }

  void add(ondemand::value& from, Key key, int depth, bool keep) {
    const char* begin = inFile(from.raw_json_token().data());
    const std::size_t index = values_.size();
    if (index == kMaxValues) source_.fail(begin, fmt::format("more than {} values is past the limit", kMaxValues));
    values_.emplace_back();
    const Type type = read(from, key, depth, keep && !(depth == 2 && !opaqueKey_.empty() && key.text == opaqueKey_));
    if (!keep) return values_.pop_back();

    const char* last = nextToken() - 1;
    while (static_cast<unsigned char>(*last) <= ' ') --last;
    Value& value = values_[index];
    value.source_ = &source_;
    value.keyAt_ = key.at;
    value.key_ = key.text;
    value.raw_ = {begin, inFile(last) + 1};
    value.descendants_ = values_.size() - index - 1;
    value.type_ = type;
  }

  /// Reads the content of the newest value.
  Type read(ondemand::value& from, Key key, int depth, bool keepChildren) {
    const char* token = from.raw_json_token().data();
    if (depth > kMaxNesting && (*token == '{' || *token == '['))
      source_.fail(inFile(token), fmt::format("nesting deeper than {} is past the limit; flatten it", kMaxNesting));
    switch (take(from.type())) {
      case ondemand::json_type::object:
        addMembers(from, depth + 1, keepChildren);
        return Type::Object;
      case ondemand::json_type::array:
        for (auto result : take(from.get_array())) {
          check(result.error());
          add(result.value_unsafe(), {key.text}, depth + 1, keepChildren);
        }
        return Type::Array;
      case ondemand::json_type::string:
        if (keepChildren) {
          values_.back().text_ = take(from.get_string());
        } else {
          passOn(from.get_string().error(), hasValidEscapes, token + 1);
        }
        return Type::String;
      case ondemand::json_type::number:
        if (keepChildren) {
          values_.back().number_ = take(from.get_double());
        } else {
          passOn(from.get_double().error(), isNumber, token);
        }
        return Type::Number;
      case ondemand::json_type::boolean:
        take(from.get_bool());
        return Type::Boolean;
      default:
        if (!take(simdjson::simdjson_result<bool>(from.is_null()))) failSyntax();
        return Type::Null;
    }
  }

  void addMembers(ondemand::value& from, int depth, bool keep) {
    const std::size_t firstKey = keys_.size();
    for (auto result : take(from.get_object())) {
      check(result.error());
      ondemand::field& field = result.value_unsafe();
      const char* at = inFile(field.key().raw() - 1);
      keys_.push_back({take(field.unescaped_key()), at});
      add(field.value(), keys_.back(), depth, keep);
    }
    requireDistinct({keys_.begin() + firstKey, keys_.end()});
    keys_.resize(firstKey);
  }

  void requireDistinct(std::span<Key> keys) const {
    // Among sorted keys only neighbours can be equal; a few are quicker to compare than to sort.
    const bool sorted = keys.size() > 16;
    if (sorted) std::ranges::stable_sort(keys, {}, &Key::text);
    for (std::size_t i = 1; i < keys.size(); ++i)
      for (std::size_t earlier = sorted ? i - 1 : 0; earlier < i; ++earlier)
        if (keys[earlier].text == keys[i].text)
          source_.fail(keys[i].at, fmt::format("duplicate key {}, first on line {}; remove one", inQuotes(keys[i].text),
                                               source_.positionAt(keys[earlier].at).line));
  }

  Source source_;
  std::string_view opaqueKey_;
  std::string padded_;
  std::size_t size_ = 0, gapAt_ = 0, gapSize_ = 0;
  ondemand::parser parser_;
  ondemand::document document_;
  std::vector<Value> values_;
  std::vector<Key> keys_;  // Of the objects that are open.
};

Document::Document() : builder_(std::make_unique<Builder>()) {}
Document::~Document() = default;

const Value& Document::parse(const Source& source, const ParseOptions& options) {
  return builder_->parse(source, options);
}

// Here, so that only one file pays for compiling simdjson.
void Value::minify(std::string& out) const {
  out.resize(raw_.size() + simdjson::SIMDJSON_PADDING);
  std::size_t size = 0;
  if (simdjson::minify(raw_.data(), raw_.size(), out.data(), size)) fail("this is not valid JSON");
  out.resize(size);
}

}  // namespace worldcook::json
