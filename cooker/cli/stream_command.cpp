#include "cooker/cli/command_line.h"

namespace worldcook {

void addStreamCommand(const AddCommand& /*add*/) {}

}  // namespace worldcook
