#include "formats/database/sqlite.h"

#include <sqlite3.h>

#include <system_error>

#include "formats/core/error.h"

namespace worldcook {
namespace {

[[noreturn]] void fail(sqlite3* connection) {
  std::string message = sqlite3_errmsg(connection);
  const int code = sqlite3_errcode(connection);
  const int systemError = sqlite3_system_errno(connection);
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && systemError != 0) {
    message += ": " + std::generic_category().message(systemError);
  }
  throw InputError(message);
}

std::string utf8(const std::filesystem::path& path) {
  const std::u8string text = std::filesystem::absolute(path).generic_u8string();
  return {text.begin(), text.end()};
}

std::string fileUri(const std::filesystem::path& file) {
  // SQLite allows 512 bytes, less the ending of a journal's name.
  constexpr std::size_t kLongestPath = 504;
  const std::string path = utf8(file);
  if (path.size() > kLongestPath) {
    throw InputError("its full path is past SQLite's limit of about 500 bytes; use a shorter one");
  }
  std::string uri = "file://";
  for (const char c : path) {
    uri += c == '%' ? "%25" : c == '?' ? "%3F" : c == '#' ? "%23" : std::string(1, c);
  }
  return uri;
}

int bindOne(sqlite3_stmt* statement, int at, const SqlValue& value) {
  switch (value.type) {
    case SqlValue::Type::Integer:
      return sqlite3_bind_int64(statement, at, value.integer);
    case SqlValue::Type::Real:
      return sqlite3_bind_double(statement, at, value.real);
    case SqlValue::Type::Text:
      return sqlite3_bind_text(statement, at, value.pointer, static_cast<int>(value.size), SQLITE_STATIC);
    case SqlValue::Type::Blob:
      return sqlite3_bind_blob64(statement, at, value.pointer, value.size, SQLITE_STATIC);
    default:
      return sqlite3_bind_null(statement, at);
  }
}

}  // namespace

void Statement::Finalize::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Statement& Statement::bind(std::span<const SqlValue> values) {
  sqlite3_reset(handle());
  int at = 0;
  for (const SqlValue& value : values) {
    if (bindOne(handle(), ++at, value) != SQLITE_OK) fail(sqlite3_db_handle(handle()));
  }
  return *this;
}

bool Statement::step() {
  const int result = sqlite3_step(handle());
  if (result != SQLITE_ROW && result != SQLITE_DONE) fail(sqlite3_db_handle(handle()));
  return result == SQLITE_ROW;
}

int Statement::columnCount() const {
  return sqlite3_column_count(handle());
}

std::string_view Statement::columnName(int column) const {
  return sqlite3_column_name(handle(), column);
}

SqlValue Statement::value(int column) const {
  switch (sqlite3_column_type(handle(), column)) {
    case SQLITE_INTEGER:
      return integer(column);
    case SQLITE_FLOAT:
      return real(column);
    case SQLITE_TEXT:
      return text(column);
    case SQLITE_BLOB:
      return SqlValue::blob(text(column));
    default:
      return {};
  }
}

bool Statement::isNull(int column) const {
  return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(handle(), column);
}

double Statement::real(int column) const {
  return sqlite3_column_double(handle(), column);
}

std::string_view Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle(), column));
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

void Connection::Close::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

Connection::Connection(const std::string& name, int flags) {
  sqlite3* connection = nullptr;
  const int result = sqlite3_open_v2(name.c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  if (result != SQLITE_OK) fail(connection);
}

Connection Connection::openReadOnly(const std::filesystem::path& file) {
  Connection connection(fileUri(file) + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  connection.execute("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
  return connection;
}

Connection Connection::create(const std::filesystem::path& file) {
  // The file is its writer's alone, and not every file server has locks.
  return {fileUri(file) + "?nolock=1", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI};
}

void Connection::execute(const std::string& sql) {
  if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail(handle());
}

Statement Connection::prepare(std::string_view sql) {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(handle(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr) != SQLITE_OK) {
    fail(handle());
  }
  return Statement(statement);
}

bool Connection::readBlob(const char* table, std::int64_t row, std::string& bytes) {
  sqlite3_blob* opened = nullptr;
  if (sqlite3_blob_open(handle(), "main", table, "data", row, 0, &opened) != SQLITE_OK) return false;
  const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
  const int size = sqlite3_blob_bytes(opened);
  // The length comes from the file, so it must fit in the file before it sizes anything.
  sqlite3_file* file = nullptr;
  sqlite3_int64 fileSize = 0;
  sqlite3_file_control(handle(), "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (file->pMethods->xFileSize(file, &fileSize) != SQLITE_OK || size < 0 || size > fileSize) return false;
  bytes.resize(static_cast<std::size_t>(size));
  return sqlite3_blob_read(opened, bytes.data(), size, 0) == SQLITE_OK;
}

}  // namespace worldcook
