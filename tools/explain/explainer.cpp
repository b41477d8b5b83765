#include "tools/explain/explainer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text/units.h"
#include "tools/explain/generated_actors.h"
#include "tools/explain/reason_text.h"

namespace worldcook {
namespace {

using fmt::format;

constexpr std::size_t kLongestChainShown = 8;
constexpr std::size_t kMostMembersNamed = 4;

void addOnce(std::vector<std::string>& sentences, const std::string& sentence) {
  if (!sentence.empty() && std::ranges::find(sentences, sentence) == sentences.end()) sentences.push_back(sentence);
}

std::string chainText(Catalog& catalog, const std::vector<RowId>& chain) {
  std::string text = catalog.actor(chain.front()).label;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    if (i < kLongestChainShown || i + 1 == chain.size()) {
      text += " - " + catalog.actor(chain[i]).label;
    } else if (i == kLongestChainShown) {
      text += format(" - ({} more)", chain.size() - 1 - i);
    }
  }
  return text;
}

std::string ruleSentence(const CellIndex& index, const Cell& cell, const ActorRow& actor, double width) {
  const std::string_view subject = actor.cluster == kNoRow ? "It" : "The cluster";
  const auto wide = [&] { return format("{} is {} across", subject, formatDistance(width)); };
  const auto level = [&] {
    if (!cell.spatial) return std::string("the top level, which does not stream by distance");
    return format("level {}, whose cells are {} wide", cell.level,
                  formatDistance(std::ldexp(index.grids[cell.grid].cellSize, cell.level)));
  };
  if (!cell.spatial && width == 0)
    return "Its grid has only the top level, since all that is on it lies at its origin.";
  switch (actor.rule) {
    case PlacementRule::SmallByCentre:
      return format("{} covers no more ground than one cell, so it is in the level 0 cell that holds its centre.",
                    subject);
    case PlacementRule::PartitionActor:
      return format("{}. Landscape and foliage are placed by size and centre alone, here on {}.", wide(), level());
    case PlacementRule::Promoted:
      return format("{}, and was promoted to {}.", wide(), level());
    case PlacementRule::TopLevel:
      return format("{}, too large for any cell that streams, so it is on {}.", wide(), level());
    case PlacementRule::LooseStepDown:
      return format("{} but barely sticks out of its cell, so it stays on {}.", wide(), level());
    default:
      if (cell.level > 0 || !cell.spatial) return format("{}, which takes {}.", wide(), level());
      if (actor.rule == PlacementRule::Fits) return format("{} lies wholly within this level 0 cell.", subject);
      return format("{} is no wider than one cell, so it is in the level 0 cell that holds its centre.", subject);
  }
}

}  // namespace

const ReasonRow* Explainer::nonSpatialReason(RowId actor) {
  const std::span<const ReasonRow> reasons = catalog_.reasonsOf(actor);
  const auto found = std::ranges::find_if(reasons, makesNonSpatial);
  return found == reasons.end() ? nullptr : &*found;
}

Explainer::ChainEnd Explainer::endOfChain(RowId actor) {
  std::vector<RowId> walked;
  while (chainEnds_.try_emplace(actor, ChainEnd{actor}).second) {
    const ReasonRow* reason = nonSpatialReason(actor);
    if (!reason || reason->other == kNoRow) break;
    walked.push_back(std::exchange(actor, reason->other));
  }
  ChainEnd end = chainEnds_[actor];
  for (; !walked.empty(); walked.pop_back()) chainEnds_[walked.back()] = {end.actor, ++end.steps};
  return end;
}

void Explainer::addReason(const ActorRow& actor, const ReasonRow& reason, Explanation& explanation) {
  const auto add = [&](const ActorRow& subject, const ReasonRow& why, bool withAdvice) {
    const ReasonText text = describeReason(catalog_, subject, why);
    addOnce(explanation.reasons, format("{} {}.", subject.id == actor.id ? "It" : subject.label, text.predicate));
    if (withAdvice) addOnce(explanation.advice, text.advice);
  };
  add(actor, reason, true);
  if (!makesNonSpatial(reason) || reason.other == kNoRow) return;

  const ChainEnd end = endOfChain(reason.other);
  const std::size_t shown = std::min(end.steps, kLongestChainShown);
  RowId link = reason.other;
  for (std::size_t i = 0; i < shown; ++i) {
    const ReasonRow& next = *nonSpatialReason(link);
    add(catalog_.actor(link), next, false);
    link = next.other;
  }
  if (shown < end.steps) {
    explanation.reasons.push_back(format("The chain goes on through {} to {}.",
                                         counted(end.steps - shown, "more reference"),
                                         catalog_.actor(end.actor).label));
  }
  if (const ReasonRow* cause = nonSpatialReason(end.actor)) add(catalog_.actor(end.actor), *cause, true);
}

const Explainer::ClusterText& Explainer::clusterText(const ActorRow& actor) {
  const auto [entry, isNew] = clusters_.try_emplace(actor.cluster);
  ClusterText& text = entry->second;
  if (!isNew) return text;
  text.shape = shapeOfCluster(catalog_, actor);
  const std::vector<RowId>& members = catalog_.clusterOf(actor);
  std::vector<std::string_view> labels;
  for (const RowId id : std::span(members).first(std::min(members.size(), kMostMembersNamed)))
    labels.push_back(catalog_.actor(id).label);
  if (labels.size() < members.size()) labels.emplace_back("and others");
  text.sentence = format("It is in a cluster of {} that references join: {}.", counted(members.size(), "actor"),
                         fmt::join(labels, ", "));
  const Cell& cell = catalog_.cellOf(actor);
  if (text.shape.stretched() && (cell.level > 0 || !cell.spatial)) {
    const std::vector<RowId> chain = chainBetween(catalog_, text.shape.oneEnd, text.shape.otherEnd);
    if (members.size() > 2)
      text.stretch = format("This chain of references stretches the cluster: {}.", chainText(catalog_, chain));
    const auto length = [&](std::size_t i) {
      const Vec3 step = catalog_.actor(chain[i]).bounds.centre() - catalog_.actor(chain[i - 1]).bounds.centre();
      return std::hypot(step.x, step.y, step.z);
    };
    std::size_t longest = 1;
    for (std::size_t i = 2; i < chain.size(); ++i) longest = length(i) > length(longest) ? i : longest;
    text.advice = format("Remove the reference between {} and {}, which are {} apart, or make it a soft reference.",
                         catalog_.actor(chain[longest - 1]).label, catalog_.actor(chain[longest]).label,
                         formatDistance(length(longest)));
  }
  return text;
}

void Explainer::addPlacement(const ActorRow& actor, Explanation& explanation) {
  if (actor.rule == PlacementRule::NotSpatial) return;
  const Cell& cell = catalog_.cellOf(actor);
  const std::size_t earlierAdvice = explanation.advice.size();
  double width = 0;
  if (actor.cluster == kNoRow) {
    width = shapeOfCluster(catalog_, actor).width;
  } else {
    const ClusterText& cluster = clusterText(actor);
    width = cluster.shape.width;
    explanation.reasons.push_back(cluster.sentence);
    addOnce(explanation.reasons, cluster.stretch);
    addOnce(explanation.advice, cluster.advice);
  }
  for (const ReasonRow& reason : catalog_.reasonsOf(actor.id)) {
    if (reason.code == ReasonCode::CrossesBoundary) addReason(actor, reason, explanation);
  }
  explanation.reasons.push_back(ruleSentence(catalog_.index(), cell, actor, width));
  if (actor.rule == PlacementRule::TopLevel && width > 0 && explanation.advice.empty()) {
    explanation.advice.emplace_back("Split it into smaller actors, if it need not be seen from everywhere.");
  }
  if (explanation.advice.size() == earlierAdvice) return;
  if (const GeneratedSort* sort = generatedSortOf(catalog_, actor)) {
    explanation.advice.resize(earlierAdvice);
    explanation.advice.push_back(adviceFor(*sort, catalog_, actor));
  }
}

Explanation Explainer::explain(const ActorRow& actor) {
  Explanation explanation;
  for (const ReasonRow& reason : catalog_.reasonsOf(actor.id)) {
    if (reason.code != ReasonCode::CrossesBoundary) addReason(actor, reason, explanation);
  }
  addPlacement(actor, explanation);
  if (actor.boundsEstimated && actor.rule != PlacementRule::NotSpatial) {
    explanation.reasons.emplace_back("Its bounds are estimated, so the editor may choose another cell.");
  }
  return explanation;
}

std::string describeLoading(const CellIndex& index, const Cell& cell) {
  if (cell.alwaysLoaded) return "is always loaded";
  std::string text = cell.spatial ? format("loads within {}", formatDistance(index.grids[cell.grid].loadingRange))
                                  : "loads at any distance";
  const std::size_t layers = index.layerSets[cell.layerSet].size();
  if (layers == 0) return text;
  const char* which = layers == 1                          ? "the data layer"
                      : index.layerLogic == LayerLogic::Or ? "one of the data layers"
                                                           : "each of the data layers";
  return format("{} while {} {} is on", text, which, layerNames(index, cell.layerSet));
}

}  // namespace worldcook
