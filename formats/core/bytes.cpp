#include "formats/core/bytes.h"

namespace worldcook {

void ByteReader::throwPastEnd(std::size_t position, std::uint64_t size) {
  throw InputError("truncated or damaged: " + std::to_string(size) + " bytes at offset " + std::to_string(position) +
                   " run past the end; restore the file from version control");
}

}  // namespace worldcook
