#include "tools/show/export_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"
#include "formats/core/hash.h"
#include "formats/core/limits.h"
#include "tools/show/decoded_value.h"

namespace worldcook {
namespace {

struct UndecodedSum {
  std::uint64_t bytes = 0, hash = 0;
};

void printDecoded(const std::string& name, const DecodedValue& decoded, const Outline& out, UndecodedSum& sum) {
  if (!decoded.undecoded.empty()) sum = {sum.bytes + decoded.undecoded.size(), hash64(decoded.undecoded, sum.hash)};
  if (!decoded.text.empty()) return out.field(name, decoded.text);
  const Outline inner = out.section(name);
  for (const NamedValue& part : decoded.parts)
    printDecoded(part.name, decodeValue(part.value, inner.depth() < kMaxNesting), inner, sum);
  for (const auto& [key, text] : decoded.notes) inner.field(key, text);
}

}  // namespace

void printExports(const unreal::Package& package, const std::vector<unreal::Ref>& exports, const Outline& out,
                  const ExportHeading& heading) {
  std::vector<std::pair<std::string, unreal::Ref>> sorted;
  sorted.reserve(exports.size());
  for (const unreal::Ref ref : exports) sorted.emplace_back(shortPath(package, ref), ref);
  std::ranges::sort(sorted);
  UndecodedSum sum;
  for (const auto& [path, ref] : sorted) {
    if (heading) heading(ref);
    printDecoded(fmt::format("{} ({})", path, package.className(ref).str()), decodeExport(package, ref), out, sum);
  }
  if (sum.bytes > 0)
    out.field("(not decoded)", fmt::format("<{}, hash {:016x}>", counted(sum.bytes, "byte"), sum.hash));
}

}  // namespace worldcook
