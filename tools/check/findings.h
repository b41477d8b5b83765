// What in a world's content makes it stream badly.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/size/cell_costs.h"
#include "tools/why/explainer.h"

namespace worldcook {

struct Finding {
  std::string subject;  ///< An actor's label, or a layer set.
  std::string key;      ///< Stays the same from cook to cook: a guid, or a layer set.
  std::uint64_t bytes = 0;
  double weight = 0;  ///< Ranks it before `bytes` does.
  /// There may be very many findings, and few of them shown.
  std::function<Explanation()> explain;
  bool excused = false;
};

struct FindingList {
  std::string_view code, title;
  bool fault = true;              ///< Otherwise it is only for information, and never fails a check.
  std::vector<Finding> findings;  ///< The worst first.
};

/// Every list, empty or not. The findings borrow `catalog` and `explainer`.
std::vector<FindingList> collectFindings(Catalog& catalog, Pricer& pricer, Explainer& explainer);

}  // namespace worldcook
