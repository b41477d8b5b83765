// What the commands that read a cell database share.
#pragma once

#include <memory>
#include <string>

#include "base/system/files.h"
#include "tools/catalog/about_file.h"
#include "tools/cli/command_line.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

constexpr const char* kDatabaseHelp = "The cell database";

void addQuestionCommands(const AddCommand& add);
void addDiffCommand(const AddCommand& add);
void addCheckCommand(const AddCommand& add);
void addMapCommand(const AddCommand& add);

/// Says that a file has the weights of format version 1.
void noteDirectWeights(const std::string& file, Console& console);
/// Failures throw, with the file's name.
std::unique_ptr<WeighedDatabase> openDatabase(const std::string& file, Console& console);

/// Opens a database for `work`, and adds the file's name to the message of any InputError.
template <class Work>
auto withDatabase(const std::string& file, Console& console, const Work& work) {
  return aboutFile(file, [&] { return work(*openDatabase(file, console)); });
}

}  // namespace worldcook
