#include "formats/database/cell_database.h"

#include <zstd.h>

#include <fstream>

#include "formats/core/bytes.h"
#include "formats/core/hash.h"
#include "formats/database/index_codec.h"

namespace worldcook {
namespace {

// One zstd block of 4 bytes gives at most 128 KiB.
constexpr std::uint64_t kGreatestRatio = 32768;
constexpr const char* kRemedy = "; cook the world again or restore the file";

struct FileHeader {
  bool sqlite = false;
  std::int64_t applicationId = 0, version = 0;
  std::uint64_t size = 0;
};

// Read directly, so that a file can be named for what it is even where SQLite only says "malformed".
FileHeader readHeader(const std::filesystem::path& file) {
  std::array<char, 100> bytes{};
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size())) return {};
  const auto bigEndian = [&](std::size_t at, std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value = value << 8 | static_cast<std::uint8_t>(bytes[at + i]);
    return value;
  };
  return {std::string_view(bytes.data(), 15) == "SQLite format 3", static_cast<std::int64_t>(bigEndian(68, 4)),
          static_cast<std::int64_t>(bigEndian(60, 4)), bigEndian(16, 2) * bigEndian(28, 4)};
}

Connection openChecked(const std::filesystem::path& file, std::int32_t& version) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) throw InputError("cannot be opened: " + error.message());
  if (!std::ifstream(file)) throw InputError("cannot be opened: check its permissions");
  const FileHeader header = readHeader(file);
  if (!header.sqlite) throw InputError("not a cell database (not an SQLite file); make one with `worldcook cook`");
  if (header.applicationId != kApplicationId) {
    throw InputError("not a cell database (another program's SQLite file); make one with `worldcook cook`");
  }
  if (header.version < 1 || header.version > kFormatVersion) {
    throw InputError("has format version " + std::to_string(header.version) +
                     ", and this worldcook reads up to version " + std::to_string(kFormatVersion) +
                     "; use a newer worldcook, or cook the world again");
  }
  if (size < header.size) {
    throw InputError("truncated: " + std::to_string(size) + " of " + std::to_string(header.size) + " bytes" + kRemedy);
  }
  version = static_cast<std::int32_t>(header.version);
  return Connection::openReadOnly(file);
}

RawBlock decompress(std::string_view stored, std::uint64_t size, BlockScratch& scratch) {
  if (size > stored.size() * kGreatestRatio || size > UINT32_MAX) {
    throw InputError(std::string("damaged: a block has an impossible size") + kRemedy);
  }
  if (!scratch.context) scratch.context.reset(ZSTD_createDCtx());
  if (!scratch.context) throw std::bad_alloc();
  RawBlock raw{std::make_unique_for_overwrite<char[]>(size), size};
  if (ZSTD_decompressDCtx(scratch.context.get(), raw.buffer.get(), size, stored.data(), stored.size()) != size) {
    throw InputError(std::string("damaged: a block does not decompress") + kRemedy);
  }
  return raw;
}

// The row is the XXH3 of a zstd frame, then that frame.
CellIndex readIndex(Connection& connection) {
  BlockScratch scratch;
  if (connection.readBlob("stored_index", 0, scratch.stored) && scratch.stored.size() > sizeof(std::uint64_t)) {
    ByteReader in(scratch.stored);
    const auto checksum = in.read<std::uint64_t>();
    const std::string_view frame = in.take(in.remaining());
    if (hash64(frame) == checksum) {
      return decodeIndex(decompress(frame, ZSTD_getFrameContentSize(frame.data(), frame.size()), scratch).bytes());
    }
  }
  throw InputError(std::string("damaged: the cell index is unreadable or fails its checksum") + kRemedy);
}

}  // namespace

void BlockScratch::FreeContext::operator()(ZSTD_DCtx* context) const {
  ZSTD_freeDCtx(context);
}

bool looksLikeCellDatabase(const std::filesystem::path& file) {
  const FileHeader header = readHeader(file);
  return header.sqlite && header.applicationId == kApplicationId;
}

CellDatabase::CellDatabase(const std::filesystem::path& file)
    : connection_(openChecked(file, formatVersion_)), index_(readIndex(connection_)) {}

void CellDatabase::readStoredBlock(std::uint32_t block, std::string& stored) {
  std::unique_lock lock(mutex_);
  const bool found = connection_.readBlob("stored_blocks", block, stored);
  lock.unlock();
  if (!found || hash64(stored) != index_.blocks.at(block).checksum) {
    throw InputError("damaged: block " + std::to_string(block) + " is unreadable or fails its checksum" + kRemedy);
  }
}

RawBlock CellDatabase::readBlock(std::uint32_t block, BlockScratch& scratch) {
  readStoredBlock(block, scratch.stored);
  return decompress(scratch.stored, index_.blocks[block].rawBytes, scratch);
}

}  // namespace worldcook
