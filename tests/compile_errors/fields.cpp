// Compiles as it is, and must not with LEAVE_ONE_OUT.
#include "formats/core/archive.h"

namespace worldcook {

struct Door {
  int width = 0;
#ifdef LEAVE_ONE_OUT
  int height = 0;
#endif
};

WORLDCOOK_FIELDS(Door, width);

std::string saveDoor() {
  return saveToString(Door{});
}

}  // namespace worldcook
