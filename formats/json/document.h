// Strict JSON: UTF-8 with or without a byte order mark, an object at the top, and no key twice in one object.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "formats/json/value.h"

namespace worldcook::json {

/// In one document, not counting what is skipped or opaque.
constexpr std::size_t kMaxValues = 4'000'000;

struct ParseOptions {
  /// A member of the top object that is checked, but kept only as raw text.
  std::string_view opaqueKey;
  /// A stretch of the text that is not read, such as the inside of a huge array.
  std::string_view skipped;
};

/// A parser and its last result. Values last until the next parse, and no longer than the text. Reusing a document
/// saves allocations. Bad text throws InputError, with its line and column.
class Document {
 public:
  Document();
  ~Document();

  const Value& parse(std::string_view file) { return parse(wholeFile(file), {}); }
  const Value& parse(const Source& source, const ParseOptions& options);

 private:
  class Builder;
  std::unique_ptr<Builder> builder_;
};

}  // namespace worldcook::json
