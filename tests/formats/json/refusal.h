// Checks that bad text is refused at the right place, for the right reason.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "formats/core/error.h"
#include "formats/json/level_file.h"

namespace worldcook::testing {

inline json::Actor actorOf(std::string_view text) {
  json::Actor actor;
  json::readActor(text, text, "island", actor);
  return actor;
}

inline void readLevelAndActors(std::string_view text) {
  json::Actor actor;
  for (const std::string_view object : json::readLevel(text).actors) json::readActor(text, object, "island", actor);
}

/// `marked` is the text with an `@` in front of the place that the error must name.
template <class Read>
void expectRefusal(Read read, std::string marked, std::string_view words) {
  SCOPED_TRACE(marked.substr(0, 300));
  const std::size_t mark = marked.find('@');
  marked.erase(mark, 1);
  json::Position place;
  for (const char c : marked.substr(0, mark)) {
    if (c == '\n') place = {place.line + 1, 0};
    if ((c & 0xC0) != 0x80) ++place.column;
  }
  try {
    read(marked);
    ADD_FAILURE() << "accepted";
  } catch (const InputError& error) {
    EXPECT_NE(std::string_view(error.what()).find(words), std::string_view::npos) << error.what();
    EXPECT_EQ(std::pair(error.line, error.column), std::pair(place.line, place.column)) << error.what();
  }
}

}  // namespace worldcook::testing
