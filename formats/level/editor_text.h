#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// The UTF-8 of a text file that the editor saved. It writes UTF-16, with a byte order mark, as soon as one character
/// is not ASCII. Throws InputError for invalid UTF-16.
std::string decodeEditorText(std::string_view bytes);

}  // namespace worldcook
