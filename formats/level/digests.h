// The digests behind the editor's cell names and guids.
#pragma once

#include <cstdint>
#include <string_view>

#include "worldcook/guid.h"

namespace worldcook {

/// MD5 (RFC 1321), as four little-endian words.
Guid md5(std::string_view bytes);
/// The CRC-32 of zip and PNG.
std::uint32_t crc32(std::string_view bytes);

/// CityHash64 (version 1.1) of a guid's 16 bytes.
std::uint64_t cityHash64(const Guid& guid);

}  // namespace worldcook
