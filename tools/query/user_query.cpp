#include "tools/query/user_query.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "formats/core/error.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

constexpr const char* kReadOnly = "a query can only read: give one SELECT statement";

int authorize(void* /*unused*/, int action, const char* first, const char* second, const char* /*database*/,
              const char* /*view*/) {
  bool allowed = action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE;
  if (action == SQLITE_FUNCTION) allowed = !sameName(second, "load_extension") && !sameName(second, "fts3_tokenizer");
  if (action == SQLITE_PRAGMA) allowed = sameName(first, "table_info") || sameName(first, "table_list");
  // SQLite asks this when it sets up a table-valued function such as json_each, and then writes nothing.
  if (action == SQLITE_UPDATE) allowed = sameName(first, "sqlite_master");
  return allowed ? SQLITE_OK : SQLITE_DENY;
}

std::string namesOf(Connection& connection, const std::string& sql) {
  Statement names = connection.prepare(sql);
  std::vector<std::string> list;
  while (names.step()) list.emplace_back(names.text(0));
  return fmt::to_string(fmt::join(list, ", "));
}

// Rethrows a failure as the fault of the SQL, unless the file is to blame.
[[noreturn]] void blame(Connection& connection, const std::string& message) {
  const int code = sqlite3_errcode(connection.handle());
  if (code == SQLITE_CORRUPT || code == SQLITE_IOERR || code == SQLITE_NOTADB) {
    throw InputError(message + "; `worldcook verify` tells what is damaged");
  }
  if (code == SQLITE_AUTH || message.starts_with("cannot modify") || message.ends_with("may not be modified")) {
    throw QueryError(kReadOnly);
  }
  std::string hint;
  if (message.starts_with("no such table")) {
    hint = "; the views are " + namesOf(connection, "SELECT name FROM sqlite_schema WHERE type = 'view' ORDER BY 1");
  } else if (message.starts_with("no such column")) {
    hint = "; `PRAGMA table_info(VIEW)` lists a view's columns, and text goes in single quotes";
  }
  throw QueryError("in the SQL: " + message + hint);
}

Statement prepareOnly(Connection& connection, const char* sql) {
  sqlite3_stmt* handle = nullptr;
  if (sqlite3_prepare_v2(connection.handle(), sql, -1, &handle, &sql) != SQLITE_OK) {
    blame(connection, sqlite3_errmsg(connection.handle()));
  }
  Statement statement(handle);
  if (handle == nullptr) throw QueryError("the SQL is empty");
  if (sqlite3_stmt_readonly(handle) == 0 || statement.columnCount() == 0) throw QueryError(kReadOnly);
  const int rest = sqlite3_prepare_v2(connection.handle(), sql, -1, &handle, nullptr);
  if (Statement(handle).handle() != nullptr || rest != SQLITE_OK) throw QueryError("give one SQL statement at a time");
  return statement;
}

}  // namespace

void printUserQuery(Connection& connection, const std::string& sql, RowFormat format, std::ostream& out) {
  connection.execute("PRAGMA query_only = ON");
  sqlite3_db_config(connection.handle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  sqlite3_limit(connection.handle(), SQLITE_LIMIT_ATTACHED, 0);
  sqlite3_set_authorizer(connection.handle(), authorize, nullptr);
  Statement statement = prepareOnly(connection, sql.c_str());
  try {
    printRows(std::move(statement), format, out);
  } catch (const InputError& error) {
    blame(connection, error.what());
  }
}

void printRows(Statement rows, RowFormat format, std::ostream& out) {
  std::vector<std::string> columns;
  columns.reserve(static_cast<std::size_t>(rows.columnCount()));
  for (int i = 0; i < rows.columnCount(); ++i) columns.emplace_back(rows.columnName(i));
  std::vector<SqlValue> row(columns.size());
  // Most failures come with the first row, and should leave no header behind.
  bool more = rows.step();
  RowPrinter printer(out, format, std::move(columns));
  for (; more; more = rows.step()) {
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = rows.value(static_cast<int>(i));
    printer.add(row);
  }
  printer.finish();
}

}  // namespace worldcook
