// Says why a text is not JSON. The fast parser only knows that it is not.
#pragma once

#include "formats/json/position.h"

namespace worldcook::json {

constexpr std::string_view kWhiteSpace = " \t\r\n";

/// Throws InputError, with the place, the cause and the remedy, unless `source.part` is valid JSON.
void requireValidSyntax(const Source& source);

}  // namespace worldcook::json
