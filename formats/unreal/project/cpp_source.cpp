#include "formats/unreal/project/cpp_source.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <span>

#include "formats/level/editor_text.h"

namespace worldcook::unreal {
namespace {

bool isWordLetter(char c) {
  return absl::ascii_isalnum(static_cast<unsigned char>(c)) || c == '_';
}

// The size of the comment or quoted text at the start, or 0.
std::size_t sizeOfSkipped(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text[0] != '"' && text[0] != '\'') return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

// Words, `::`, and single signs.
std::vector<std::string_view> tokensOf(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t size = sizeOfSkipped(text);
    if (size == 0) {
      size = text.starts_with("::")
                 ? 2
                 : std::max<std::size_t>(std::ranges::find_if_not(text, isWordLetter) - text.begin(), 1);
      if (!absl::ascii_isspace(static_cast<unsigned char>(text[0]))) tokens.push_back(text.substr(0, size));
    }
    text.remove_prefix(size);
  }
  return tokens;
}

bool isActorClassName(std::string_view token) {
  return token.size() > 1 && token[0] == 'A';
}

// What follows `class`: `GAME_API AWolf final : public ACharacter`.
std::optional<CppClass> readDeclaration(std::span<const std::string_view> tokens) {
  tokens = tokens.first(std::min<std::size_t>(tokens.size(), 24));
  const auto colon = std::ranges::find_if(
      tokens, [](std::string_view token) { return token == ":" || token == ";" || token == "{" || token == "*"; });
  if (colon == tokens.begin() || tokens.end() - colon < 3 || *colon != ":") return std::nullopt;
  const std::string_view name = colon[-1] == "final" && colon - tokens.begin() > 1 ? colon[-2] : colon[-1];
  const std::string_view parent = colon[1] == "public" ? colon[2] : colon[1];
  if (!isActorClassName(name) || !isActorClassName(parent)) return std::nullopt;
  return CppClass{std::string(name.substr(1)), std::string(parent.substr(1))};
}

void noteMember(std::string_view token, MentionedMembers& mentioned) {
  const auto note = [&](std::string& group, std::initializer_list<std::string_view> members) {
    if (group.empty() && std::ranges::count(members, token) != 0) group = token;
  };
  note(mentioned.streaming, {"bIsSpatiallyLoaded", "SetIsSpatiallyLoaded", "RuntimeGrid", "SetRuntimeGrid", "Tags",
                             "DataLayerAssets", "IsRuntimeOnly", "CreateClassActorDesc"});
  note(mentioned.editorOnly, {"bIsEditorOnlyActor", "IsEditorOnly"});
  note(mentioned.mainWorldOnly, {"bIsMainWorldOnly", "ActorTypeIsMainWorldOnly"});
}

}  // namespace

CppSource readCppSource(std::string_view bytes) {
  const std::string text = decodeEditorText(bytes);
  const std::vector<std::string_view> tokens = tokensOf(text);
  CppSource source;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::span rest = std::span(tokens).subspan(i + 1);
    if (const auto declared = tokens[i] == "class" ? readDeclaration(rest) : std::nullopt)
      source.declared.push_back(*declared);
    // Every file that only uses a class asks for its StaticClass(), or takes a member's address.
    const bool uses = (i > 0 && tokens[i - 1] == "&") || (rest.size() > 1 && rest[1] == "StaticClass");
    if (isActorClassName(tokens[i]) && !rest.empty() && rest[0] == "::" && !uses)
      source.implemented.emplace_back(tokens[i].substr(1));
    noteMember(tokens[i], source.mentioned);
  }
  std::ranges::sort(source.implemented);
  source.implemented.erase(std::unique(source.implemented.begin(), source.implemented.end()), source.implemented.end());
  return source;
}

}  // namespace worldcook::unreal
