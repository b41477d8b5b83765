// What the commands that read a cell database share.
#pragma once

#include <string>

#include "base/system/files.h"
#include "formats/core/error.h"
#include "tools/catalog/catalog.h"
#include "tools/cli/command_line.h"

namespace worldcook {

constexpr const char* kDatabaseHelp = "The cell database";

void addQuestionCommands(const AddCommand& add);
void addReviewCommands(const AddCommand& add);

[[noreturn]] void throwAboutFile(const std::string& file, const InputError& error);

/// Gives what `work` gives, and adds the file's name to the message of any InputError.
template <class Work>
auto aboutFile(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throwAboutFile(file, error);
  }
}

/// Opens a database for `work`, as aboutFile.
template <class Work>
auto withCatalog(const std::string& file, const Work& work) {
  return aboutFile(file, [&] {
    CellDatabase database(toPath(file));
    Catalog catalog(database);
    return work(catalog);
  });
}

}  // namespace worldcook
