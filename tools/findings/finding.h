#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/explain/explainer.h"

namespace worldcook {

/// What makes a finding fail a check.
enum class Gravity : std::uint8_t {
  Note,     ///< Nothing does.
  Minor,    ///< `--strict`. Everyday work causes these, so being new is not enough.
  Warning,  ///< Being new. A cook has a `--strict` of its own for these.
  Fault,    ///< `--strict`, or being new.
  Broken,   ///< It always fails, unless the base has it too. No baseline excuses it.
  Fatal,    ///< It always fails.
};

enum class Standing : std::uint8_t {
  Open,     ///< With a base: it is new.
  Worse,    ///< The base has it with a lower count.
  Known,    ///< The base has it.
  Excused,  ///< The baseline has it.
};

struct Finding {
  std::string subject;  ///< An actor's label, a layer set, an asset or a file.
  std::string key;      ///< Stays the same from cook to cook, as a guid does.
  Gravity gravity = Gravity::Fault;
  std::uint64_t bytes = 0;
  double rank = 0;  ///< Counts before `bytes` does.
  /// There may be very many findings, and few of them shown.
  std::function<Explanation()> explain;
  std::vector<RowId> actors;  ///< Those that have it.
  std::string group;          ///< Findings with the same are shown, and excused, as one.
  std::uint64_t count = 1;    ///< Of whatever makes it worse.
  Standing standing = Standing::Open;
};

using Findings = std::vector<Finding>;

struct FindingList {
  std::string code, title;
  Findings findings;  ///< The worst first.
};

}  // namespace worldcook
