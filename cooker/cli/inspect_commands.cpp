#include "cooker/cli/command_line.h"

namespace worldcook {

void addInspectCommands(const AddCommand& /*add*/) {}

}  // namespace worldcook
