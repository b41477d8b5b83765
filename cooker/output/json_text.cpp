#include "cooker/output/json_text.h"

#include <nlohmann/json.hpp>

namespace worldcook {

std::string jsonString(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace worldcook
