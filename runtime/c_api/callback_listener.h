#pragma once

#include "runtime/c_api/conversions.h"

namespace worldcook {

class CallbackListener : public StreamingListener {
 public:
  explicit CallbackListener(const worldcook_options& options) : user_(options.user), on_(options.callbacks) {}

  void assetNeeded(std::string_view asset) override { call(on_.asset_needed, toC(asset)); }
  void assetReleased(std::string_view asset) override { call(on_.asset_released, toC(asset)); }
  void cellLoaded(const LoadedCell& cell) override { call(on_.cell_loaded, cell.id); }
  void cellUnloading(const LoadedCell& cell) override { call(on_.cell_unloading, cell.id); }
  void activateActor(const LoadedCell& cell, std::uint32_t actor, std::uint32_t /*pass*/) override {
    call(on_.activate_actor, cell.id, actor);
  }
  void deactivateActor(const LoadedCell& cell, std::uint32_t actor) override {
    call(on_.deactivate_actor, cell.id, actor);
  }
  void cellShown(const LoadedCell& cell) override { call(on_.cell_shown, cell.id); }
  void cellHidden(const LoadedCell& cell) override { call(on_.cell_hidden, cell.id); }
  void hlodVisibilityChanged(const LoadedCell& cell, std::uint32_t actor, bool visible) override {
    call(on_.hlod_visibility_changed, cell.id, actor, visible);
  }
  void cellFailed(CellId cell, std::string_view error) override { call(on_.cell_failed, cell, toC(error)); }
  void layerChanged(std::uint32_t layer, StreamingState state) override {
    call(on_.layer_changed, layer, static_cast<std::int32_t>(state));
  }

 private:
  template <class Callback, class... Arguments>
  void call(Callback callback, Arguments... arguments) const {
    if (callback) callback(user_, arguments...);
  }

  void* user_;
  worldcook_callbacks on_;
};

}  // namespace worldcook
