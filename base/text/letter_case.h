// Case in every alphabet, for searches. It depends on utf8proc's version, so nothing that is cooked may use it.
#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// The same for texts that differ only in case. Text that is not UTF-8 stays as it is.
std::string foldAnyCase(std::string_view text);

/// Whether the text has a letter with two cases that is not one of A to Z.
bool hasCaseBeyondAscii(std::string_view text);

}  // namespace worldcook
