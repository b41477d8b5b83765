// Owning handles for SQLite. Failures throw InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace worldcook {

/// One value of a row. Text and blobs are borrowed.
struct SqlValue {
  enum class Type : std::uint8_t { Null, Integer, Real, Text, Blob };

  SqlValue() = default;
  template <std::integral T>
  SqlValue(T value) : type(Type::Integer), integer(static_cast<std::int64_t>(value)) {}
  // SQLite does not keep the sign of zero.
  SqlValue(double value) : type(Type::Real), real(value + 0.0) {}
  SqlValue(std::string_view text, Type as = Type::Text)
      : type(as), size(static_cast<std::uint32_t>(text.size())), pointer(text.empty() ? "" : text.data()) {}
  SqlValue(const std::string& text) : SqlValue(std::string_view(text)) {}
  SqlValue(const char* text) : SqlValue(std::string_view(text)) {}
  static SqlValue blob(std::string_view bytes) { return {bytes, Type::Blob}; }

  std::string_view bytes() const { return {pointer, size}; }

  Type type = Type::Null;
  std::uint32_t size = 0;
  union {
    std::int64_t integer = 0;
    double real;
    const char* pointer;
  };
};

class Statement {
 public:
  explicit Statement(sqlite3_stmt* statement) : statement_(statement) {}

  /// Starts again with these parameters. Text and blobs must outlive the steps that follow.
  Statement& bind(std::span<const SqlValue> values);
  Statement& bind(std::initializer_list<SqlValue> values) { return bind(std::span(values.begin(), values.size())); }
  /// True while there is a row. Its columns, counted from 0, are valid until the next step.
  bool step();

  int columnCount() const;
  std::string_view columnName(int column) const;
  SqlValue value(int column) const;
  bool isNull(int column) const;
  std::int64_t integer(int column) const;
  double real(int column) const;
  std::string_view text(int column) const;

  sqlite3_stmt* handle() const { return statement_.get(); }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

/// For one thread at a time.
class Connection {
 public:
  /// Takes no lock and makes no side file. It keeps reading the same file if the path is replaced.
  static Connection openReadOnly(const std::filesystem::path& file);
  static Connection create(const std::filesystem::path& file);

  void execute(const std::string& sql);
  Statement prepare(std::string_view sql);
  /// Copies the `data` column of a row into `bytes`. False if there is no such row.
  bool readBlob(const char* table, std::int64_t row, std::string& bytes);

  sqlite3* handle() const { return connection_.get(); }

 private:
  Connection(const std::string& name, int flags);

  struct Close {
    void operator()(sqlite3* connection) const;
  };
  std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace worldcook
