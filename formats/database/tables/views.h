// The views of a cell database, which are its public interface.
#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// `create` is `CREATE VIEW` or `CREATE TEMP VIEW`.
std::string viewsSql(std::string_view create);

}  // namespace worldcook
