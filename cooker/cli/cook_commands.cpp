#include "cooker/cli/command_line.h"

namespace worldcook {

void addCookCommands(const AddCommand& /*add*/) {}

}  // namespace worldcook
