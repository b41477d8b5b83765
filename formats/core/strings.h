// Text in forms that save an allocation for each of a million actors.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace worldcook {

/// A view of text that the operating system can take as it is, since a zero byte follows it.
class ZString : public std::string_view {
 public:
  ZString() : std::string_view("") {}
  explicit ZString(const char* text) : std::string_view(text) {}
  /// `text[length]` must be zero.
  ZString(const char* text, std::size_t length) : std::string_view(text, length) {}

  const char* terminated() const { return data(); }
  ZString after(std::size_t count) const { return {data() + count, size() - count}; }
};

/// A list of strings in one piece of memory. None holds a zero byte.
class StringListView {
 public:
  StringListView() = default;
  explicit StringListView(std::string_view packed) : packed_(packed) {}

  bool empty() const { return packed_.empty(); }
  /// For storing and hashing the list.
  std::string_view packed() const { return packed_; }
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (std::size_t begin = 0, end = 0; (end = packed_.find('\0', begin)) != std::string_view::npos; begin = end + 1) {
      visit(packed_.substr(begin, end - begin));
    }
  }
  std::vector<std::string_view> items() const {
    std::vector<std::string_view> all;
    forEach([&](std::string_view item) { all.push_back(item); });
    return all;
  }

 private:
  std::string_view packed_;
};

/// Owns what a StringListView shows.
class StringList {
 public:
  StringList() = default;
  explicit StringList(StringListView list) : packed_(list.packed()) {}

  void add(std::string_view item) { packed_.append(item).push_back('\0'); }
  void clear() { packed_.clear(); }
  StringListView view() const { return StringListView(packed_); }
  std::vector<std::string_view> items() const { return view().items(); }
  auto operator<=>(const StringList&) const = default;  // NOLINT(modernize-use-nullptr)

 private:
  std::string packed_;
};

}  // namespace worldcook
