// Actor records as the cache stores them. Each chunk stands alone, so that chunks are saved and loaded on all threads.
#pragma once

#include "cooker/model/actor_record.h"

namespace worldcook {

void saveRecords(std::span<ActorRecord* const> records, std::string& chunk);
/// Fills `records`, whose count the caller knows. Throws InputError.
void loadRecords(std::string_view chunk, RecordStore& store, std::span<ActorRecord*> records);

}  // namespace worldcook
