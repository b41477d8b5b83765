#include "tools/findings/finders.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <map>

#include "tools/catalog/actor_search.h"

namespace worldcook {
namespace {

// A guid in a level's file is that of the actor in the level, and an embedded actor has another in the world.
std::string labelInBase(Catalog& base, std::string_view levelFile, const Guid& guid) {
  std::vector<RowId> found = findActors(base, toString(guid));
  Statement instances =
      base.sql().prepare("SELECT i.guid FROM instances i JOIN levels l ON l.name = i.level WHERE l.file = ? LIMIT 1");
  if (found.empty() && instances.bind({levelFile}).step())
    found = findActors(base, toString(combine(parseGuid(instances.text(0)).value_or(Guid{}), guid)));
  if (!found.empty()) return base.actor(found[0]).label;
  const std::vector<LevelActor> streamed = findLevelActors(base, toString(guid));
  return streamed.empty() ? "" : streamed[0].label;
}

}  // namespace

std::vector<FindingList> findCookDiagnostics(Catalog& catalog, Catalog* base) {
  std::map<std::string, Findings> byCode;
  for (Statement rows =
           catalog.sql().prepare("SELECT severity, code, file, actor, message, key, count FROM diagnostics");
       rows.step();) {
    const bool isError = rows.text(0) == "error";
    const std::string code(rows.text(1)), file(rows.text(2)), key(rows.text(5));
    if (!isError && code == "missing-asset") continue;
    const bool isReference = code == "missing-reference";
    const auto explain = [base, file, key, isReference,
                          message = fmt::format("{}{}", rows.text(4), isError ? " [" + code + ']' : "")] {
      const std::optional<Guid> guid = base && isReference ? parseGuid(key) : std::nullopt;
      const std::string label = guid ? labelInBase(*base, file, *guid) : "";
      return Explanation{
          {label.empty() ? message : absl::StrReplaceAll(message, {{key, fmt::format("{} ({})", label, key)}})}};
    };
    byCode[isError ? "cook-error" : code].push_back({.subject = rows.isNull(3) ? file : std::string(rows.text(3)),
                                                     .key = key,
                                                     .gravity = isError       ? Gravity::Fatal
                                                                : isReference ? Gravity::Fault
                                                                              : Gravity::Warning,
                                                     .explain = explain,
                                                     .count = static_cast<std::uint64_t>(rows.integer(6))});
  }
  std::vector<FindingList> lists;
  lists.reserve(byCode.size());
  for (auto& [code, findings] : byCode) {
    lists.push_back({code,
                     code == "cook-error"          ? "Errors of the cook, which left content out"
                     : code == "missing-reference" ? "References to actors that are gone"
                                                   : "Warnings of the cook",
                     std::move(findings)});
  }
  return lists;
}

}  // namespace worldcook
