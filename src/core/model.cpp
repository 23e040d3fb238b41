#include "model.h"

#include <utility>

namespace plumbline {
namespace {

constexpr double kTie = 1e-12;
// lm() drops a column when under 1e-7 of its length is left.
constexpr double kLmRedundancy = 1e-14;
// That test also catches a column that only has a large mean, which centring lets us keep.
constexpr double kRedundantTolerance = 1e-12;

}  // namespace

Model::Model(const Moments& moments, bool intercept, std::vector<Term> terms,
             const Execution& execution)
    : sweep_(moments, intercept, execution),
      terms_(std::move(terms)),
      members_(terms_.size()),
      kept_whole_(terms_.size()) {}

Indices Model::columns_of(const Indices& terms, bool inside) const {
  Indices columns;
  for (const Index term : terms) {
    for (const Index column : terms_[term].columns) {
      if (sweep_.contains(column) == inside) columns.push_back(column);
    }
  }
  return columns;
}

bool Model::has_margins_of(Index term) const {
  const Indices& margins = terms_[term].margins;
  return std::all_of(margins.begin(), margins.end(), [this](Index margin) { return has(margin); });
}

bool Model::is_margin_of_a_member(Index term) const {
  for (Index other = 0; other < count(terms_); ++other) {
    const Indices& margins = terms_[other].margins;
    if (has(other) && std::count(margins.begin(), margins.end(), term) > 0) return true;
  }
  return false;
}

bool Model::is_estimable(Index column) const {
  const double left = sweep_.unexplained(column).high;
  return left > kLmRedundancy * sweep_.raw_squares(column) ||
         (left > 0 && sweep_.tolerance(column) > kRedundantTolerance);
}

bool Model::passes(Index column, double limit) const {
  if (sweep_.tolerance(column) < limit || sweep_.unexplained(column).high == 0) return false;
  if (sweep_.smallest_tolerance_with(column) >= limit) return true;
  // A forced column that is under the limit already must not bar all others.
  const Indices& inside = sweep_.columns();
  return std::any_of(inside.begin(), inside.end(),
                     [&](Index j) { return j != kConstant && sweep_.tolerance(j) < limit; });
}

void Model::enter_in_order(const Indices& columns) {
  for (const Index column : columns) {
    if (is_estimable(column)) sweep_.enter(column);
  }
}

void Model::enter_within_tolerance(const Indices& terms, double limit) {
  Indices waiting = columns_outside(terms);
  while (!waiting.empty()) {
    auto best = waiting.begin();
    for (auto other = best + 1; other != waiting.end(); ++other) {
      // A tie goes to the column named last.
      if (sweep_.tolerance(*other) >= sweep_.tolerance(*best) * (1 - kTie)) best = other;
    }
    if (passes(*best, limit)) sweep_.enter(*best);
    waiting.erase(best);
  }
  for (const Index term : terms) {
    if (!columns_inside({term}).empty()) members_[term] = true;
  }
}

Indices Model::enter_all_estimable(const Indices& terms) {
  Indices columns = columns_outside(terms);
  enter_within_tolerance(terms, kSpssTolerance);
  const Indices refused = columns_outside(terms);
  for (const Index term : terms) members_[term] = kept_whole_[term] = true;
  enter_in_order(refused);

  if (!columns_outside(terms).empty()) {
    // Of columns that are redundant together, lm() leaves out the last, so start again its way.
    std::sort(columns.begin(), columns.end());
    for (const Index column : Indices(sweep_.columns().rbegin(), sweep_.columns().rend())) {
      if (std::binary_search(columns.begin(), columns.end(), column)) sweep_.remove(column);
    }
    enter_in_order(columns);
  }
  Indices kept;
  std::copy_if(refused.begin(), refused.end(), std::back_inserter(kept),
               [this](Index column) { return sweep_.contains(column); });
  const auto is_fragile = [this](Index column) {
    return column != kConstant && sweep_.tolerance(column) < kSpssTolerance;
  };
  const Indices& inside = sweep_.columns();
  return std::any_of(inside.begin(), inside.end(), is_fragile) ? kept : Indices{};
}

void Model::remove(const Indices& terms) {
  for (const Index column : columns_inside(terms)) sweep_.remove(column);
  for (const Index term : terms) members_[term] = kept_whole_[term] = false;
  // A column may have been redundant only because of those that have just left.
  for (Index term = 0; term < count(terms_); ++term) {
    if (kept_whole_[term]) {
      enter_in_order(columns_outside({term}));
    } else if (has(term)) {
      enter_within_tolerance({term}, kSpssTolerance);
    }
  }
}

}  // namespace plumbline
