#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "worldcook/layer_states.h"
#include "worldcook/streamer_options.h"
#include "worldcook/streaming_source.h"

namespace worldcook {

/// How near the sources are to cells that they still wait for. At `Immediate`, one is inside such a cell.
enum class StreamingRating : std::uint8_t { Good, Slow, Critical, Immediate };

struct UpdateResult {
  StreamingRating rating = StreamingRating::Good;
  bool skipped = false;              ///< Nothing had changed enough to look for cells.
  bool stalled = false;              ///< This update waited for blocking cells.
  bool willStall = false;            ///< The next one will.
  std::uint32_t ignoredSources = 0;  ///< Their pose was not finite.
};

struct CellStatus {
  StreamingState requested = StreamingState::Unloaded;  ///< What the streamer has set in motion.
  StreamingState current = StreamingState::Unloaded;    ///< Activated only once all its actors are in the world.
  bool pendingAddToWorld = false;  ///< Activation is requested and unfinished. Never if always loaded.
  bool failed = false;
  StreamingRating rating = StreamingRating::Good;
};

struct Completion {
  std::uint32_t waiting = 0;  ///< Cells that are not yet in the state asked for.
  std::uint32_t failed = 0;   ///< Cells that never will be.
  bool done() const { return waiting == 0; }
};

struct StreamingStats {
  /// The decompressed bytes and actor tables of loaded cells. A level that several stream whole counts once.
  std::uint64_t residentBytes = 0;
  std::uint64_t peakResidentBytes = 0;
  std::uint64_t cachedBytes = 0;  ///< Held for released cells, on top of that.
  std::uint64_t bytesRead = 0;    ///< Compressed cell bytes, since opening.
  std::uint64_t cellsRead = 0;
  std::uint64_t cacheHits = 0;
  std::uint64_t cancelledLoads = 0;
  std::uint32_t residentCells = 0;
  std::uint32_t loadingCells = 0;
  std::uint32_t failedCells = 0;
};

/// Asked once in each update. The sources must stay valid until that update returns.
using SourceProvider = std::function<std::span<const StreamingSource>()>;

/// How a layer's state is set.
struct LayerChange {
  bool recursive = false;   ///< Its descendants get the same state.
  bool fromServer = false;  ///< A client is applying a replicated state.
};

/// Keeps the cells around its sources in memory and in the world. Use it from one thread at a time.
/// Nothing here throws. Running out of memory fails the open or the load that it happens in, and elsewhere ends the
/// program. Cell and layer numbers must be those of index().
class Streamer {
 public:
  /// Reads the index and no cell. Gives null on failure, with the file's name, the cause and the remedy in `error`.
  /// The streamer keeps reading the same file if its path is later replaced or removed.
  static std::unique_ptr<Streamer> open(const std::filesystem::path& file, StreamerOptions options,
                                        std::string& error) noexcept;
  /// Cancels the loads, waits for those that have begun, and unloads every cell.
  ~Streamer();

  const CellIndex& index() const noexcept;
  std::optional<CellId> findCell(std::string_view name) const noexcept;

  /// Call once a frame. The sources are these and the providers'. It allocates nothing if nothing changes.
  UpdateResult update(double deltaSeconds, std::span<const StreamingSource> sources = {}) noexcept;
  /// A blocking load: an update without budgets, which returns once each wanted cell is in its state or has failed.
  /// This thread helps with the loads, so it also ends if the host runs no task meanwhile.
  UpdateResult flush(std::span<const StreamingSource> sources = {}) noexcept;

  /// Gives the number that removes the provider.
  std::uint64_t addProvider(SourceProvider provider) noexcept;
  void removeProvider(std::uint64_t provider) noexcept;
  /// In centimetres a second; zero for an unknown source, and after a teleport.
  Vec3 velocity(std::string_view source) const noexcept;

  const LayerStates& layers() const noexcept;
  /// False, with no change, for an editor layer and for one whose load filter excludes this role.
  bool setLayerState(std::uint32_t layer, StreamingState state, LayerChange change = {}) noexcept;

  // These take effect in the next update.
  /// While off, HLOD actors are hidden and no more HLOD cells are brought in.
  void setHlodsEnabled(bool enabled) noexcept;
  /// While off, cells only go out.
  void setStreamingIn(bool enabled) noexcept;
  /// A negative range restores the grid's own.
  void setLoadingRange(std::uint32_t grid, double range) noexcept;
  /// A server does not hide or unload a cell while a client shows it.
  void setVisibleOnClients(CellId cell, bool visible) noexcept;
  void retryFailedCells() noexcept;

  CellStatus status(CellId cell) const noexcept;
  /// Null unless the cell is in memory.
  const LoadedCell* loadedCell(CellId cell) const noexcept;
  /// The cells that are wanted, requested or in memory, in the order of the index.
  std::vector<CellId> trackedCells() const noexcept;
  StreamingStats stats() const noexcept;

  /// True if further updates with the same sources would change nothing.
  bool settled() const noexcept;
  /// Whether the sources of the last update have their cells. It does not wait for unloads.
  Completion completion() const noexcept;
  Completion completion(std::span<const StreamingSource> sources) const noexcept;
  /// Whether the selected cells have reached `state` or, if `exact`, are in it. Their layers may excuse them.
  Completion completion(StreamingState state, std::span<const CellQuery> queries, bool exact) const noexcept;
  /// The selected cells, in the order that they would load.
  std::vector<CellId> selectCells(std::span<const CellQuery> queries) const noexcept;

 private:
  struct Parts;
  explicit Streamer(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace worldcook
