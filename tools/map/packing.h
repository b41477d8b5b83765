// Compact forms for the page's data. page/data/page_data.js reads them.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/strings/escaping.h>

#include <nlohmann/json.hpp>

#include "formats/core/lists.h"

namespace worldcook {

template <class Number>
std::string packed(const std::vector<Number>& numbers) {
  return absl::Base64Escape({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
}

inline nlohmann::json packed(const Lists& lists) {
  return {{"starts", packed(lists.starts)}, {"items", packed(lists.items)}};
}

/// Numbers equal values alike, in the order in which they come.
template <class Value>
class Numbering {
 public:
  std::uint32_t numberOf(Value value) {
    const auto [entry, isNew] = numbers_.try_emplace(std::move(value), values_.size());
    if (isNew) values_.push_back(entry->first);
    return entry->second;
  }
  const std::vector<Value>& values() const { return values_; }

 private:
  absl::flat_hash_map<Value, std::uint32_t> numbers_;
  std::vector<Value> values_;
};

}  // namespace worldcook
