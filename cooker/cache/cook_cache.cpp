#include "cooker/cache/cook_cache.h"

#include <sqlite3.h>
#include <zstd.h>

#include "cooker/cache/record_codec.h"

namespace worldcook {

WORLDCOOK_FIELDS(Section, offset, size, checksum);
WORLDCOOK_FIELDS(CacheHead, tool, location, options, output, dependencies, totals, scan);

namespace {

constexpr std::size_t kRecordsPerChunk = 2048;

struct SavedLevel {
  std::string name, file;
  LevelFacts facts;
  std::uint64_t actorCount = 0;
};

struct Chunk {
  std::uint64_t level = 0, firstActor = 0;
  Section section;
};

struct SavedScan {
  std::vector<SavedLevel> levels;
  std::vector<Chunk> chunks;
  std::vector<ParsedFile> parsedFiles;
  std::vector<BlockIdentity> blocks;
};

WORLDCOOK_FIELDS(SavedLevel, name, file, facts, actorCount);
WORLDCOOK_FIELDS(Chunk, level, firstActor, section);
WORLDCOOK_FIELDS(SavedScan, levels, chunks, parsedFiles, blocks);

// The libraries decide the output's bytes as much as our own code does.
std::string toolIdentity() {
  return std::string(WORLDCOOK_VERSION " ") + ZSTD_versionString() + ' ' + sqlite3_libversion() + ' ' + os::buildId();
}

template <class Records>
auto recordsOf(const Chunk& chunk, Records& records) {
  const auto rest = std::span(records).subspan(chunk.firstActor);
  return rest.first(std::min(rest.size(), kRecordsPerChunk));
}

}  // namespace

std::filesystem::path cachePathOf(const std::filesystem::path& output) {
  return std::filesystem::path(output) += ".cache";
}

void CacheReader::read(const Section& section, std::string& bytes) const {
  if (section.size > size_) throw InputError("damaged");
  bytes.resize(section.size);
  if (file_.read(bytes.data(), bytes.size(), section.offset) != bytes.size() || hash64(bytes) != section.checksum) {
    throw InputError("damaged");
  }
}

std::optional<CacheReader> CacheReader::open(const std::filesystem::path& file) try {
  if (!os::status(file)) return std::nullopt;
  CacheReader reader(os::File::open(file));
  Section head;
  if (reader.size_ < sizeof head) return std::nullopt;
  reader.file_.read(reinterpret_cast<char*>(&head), sizeof head, reader.size_ - sizeof head);
  std::string bytes;
  reader.read(head, bytes);
  // Another build may lay out the rest differently.
  if (ByteReader(bytes).readSized() != toolIdentity()) return std::nullopt;
  reader.head_ = loadFromString<CacheHead>(bytes);
  return reader;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

CachedScan CacheReader::load(RecordStore& records) const try {
  std::string bytes;
  read(head_.scan, bytes);
  auto scan = loadFromString<SavedScan>(bytes);
  std::vector<std::vector<ActorRecord*>> actors;
  for (const SavedLevel& level : scan.levels) actors.emplace_back(level.actorCount);
  PerThread<std::string> scratch;
  parallelFor(scan.chunks.size(), 1, [&](std::size_t i) {
    const Chunk& chunk = scan.chunks[i];
    read(chunk.section, scratch.local());
    loadRecords(scratch.local(), records, recordsOf(chunk, actors[chunk.level]));
  });
  CachedScan cached{.parsedFiles = std::move(scan.parsedFiles), .blocks = std::move(scan.blocks)};
  for (std::size_t i = 0; i < actors.size(); ++i) {
    SavedLevel& level = scan.levels[i];
    cached.levels[{level.name, level.file}] = {std::move(level.facts), std::move(actors[i])};
  }
  return cached;
} catch (const std::runtime_error&) {
  return {};
}

Section CacheWriter::append(std::string_view bytes) {
  const Section section{size_.fetch_add(bytes.size()), bytes.size(), hash64(bytes)};
  pending_.file().write(bytes, section.offset);
  return section;
}

void CacheWriter::writeScan(const std::deque<Container>& containers, std::vector<ParsedFile> parsedFiles,
                            std::vector<BlockIdentity> blocks) {
  SavedScan scan{.parsedFiles = std::move(parsedFiles), .blocks = std::move(blocks)};
  for (const Container& container : containers) {
    const ScannedLevel& level = container.level;
    for (std::size_t first = 0; first < level.actors.size(); first += kRecordsPerChunk) {
      scan.chunks.push_back({scan.levels.size(), first});
    }
    scan.levels.push_back({level.name, level.file, level.facts, level.actors.size()});
  }
  PerThread<std::string> scratch;
  parallelFor(scan.chunks.size(), 1, [&](std::size_t i) {
    Chunk& chunk = scan.chunks[i];
    scratch.local().clear();
    saveRecords(recordsOf(chunk, containers[chunk.level].level.actors), scratch.local());
    chunk.section = append(scratch.local());
  });
  scan_ = append(saveToString(scan));
}

void CacheWriter::commit(CacheHead head) {
  head.tool = toolIdentity();
  head.scan = scan_;
  append(bytesOf(append(saveToString(head))));
  // Some file systems flush a file that is renamed over another, and a cache is not worth waiting for.
  std::error_code absent;
  std::filesystem::remove(target_, absent);
  pending_.commit();
}

}  // namespace worldcook
