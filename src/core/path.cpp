#include "path.h"

#include <set>

namespace plumbline {
namespace {

// An error in the residual sum of squares reaches the standard errors only, and halved.
constexpr double kOutcomeDiscount = 10;

class Tracer {
 public:
  Tracer(const Moments& moments, const PathOptions& options, Judge& judge,
         const Execution& execution)
      : options_(options),
        judge_(judge),
        model_(moments, options.intercept, options.terms, execution),
        columns_(model_.sweep().columns()),
        total_(model_.sweep().sse()),
        sse_(total_) {}

  Path trace() {
    judge_.follow(model_);
    for (const Block& block : options_.blocks) path_.endings.push_back(run(block));
    if (path_.steps.empty()) record(false).block = 0;
    path_.members = model_.members();
    path_.solution = solve(model_.sweep(), true);
    return std::move(path_);
  }

 private:
  Ending run(const Block& block) {
    switch (block.method) {
      case Method::enter:
        force(block.terms, options_.tolerance);
        return Ending::complete;
      case Method::remove:
        model_.remove(block.terms);
        record(true);
        return Ending::complete;
      case Method::forward:
        return select({block.terms, true, false, selection_tolerance()});
      case Method::stepwise:
        return select({block.terms, true, true, selection_tolerance()});
      case Method::backward:
      case Method::backward_stepwise:
        if (!model_.columns_outside(block.terms).empty()) force(block.terms, selection_tolerance());
        if (model_.sweep().residual_df() <= 0) return Ending::too_few_cases;
        return select({block.terms, block.method != Method::backward, true, selection_tolerance()});
    }
    return Ending::complete;
  }

  double selection_tolerance() const { return options_.tolerance.value_or(kSpssTolerance); }

  void force(const Indices& terms, std::optional<double> tolerance) {
    Indices fragile;
    if (tolerance) {
      model_.enter_within_tolerance(terms, *tolerance);
    } else {
      fragile = model_.enter_all_estimable(terms);
    }
    Step& step = record(true);
    step.refused = model_.columns_outside(terms);
    step.fragile = fragile;
  }

  Ending select(const Search& whole) {
    std::set<std::vector<bool>> visited{model_.members()};
    Search search = whole;
    while (const auto term = next_move(model_, search, options_.criteria, judge_)) {
      if (static_cast<double>(visited.size()) > options_.criteria.max_steps) {
        return Ending::step_limit;
      }
      if (move(*term, search.tolerance, visited)) {
        record(false);
        search.terms = whole.terms;
      } else {
        search.terms.erase(std::find(search.terms.begin(), search.terms.end(), *term));
      }
    }
    const bool starved = whole.may_enter && model_.sweep().residual_df() < 2 &&
                         !model_.columns_outside(whole.terms).empty();
    return starved ? Ending::no_df_left : Ending::complete;
  }

  // Fails if the term would spoil another's tolerance, or would lead back to an earlier model.
  bool move(Index term, double tolerance, std::set<std::vector<bool>>& visited) {
    std::vector<bool> next = model_.members();
    next[term] = !next[term];
    if (visited.count(next) > 0) return false;
    if (model_.has(term)) {
      model_.remove({term});
    } else {
      model_.enter_within_tolerance({term}, tolerance);
    }
    return visited.insert(model_.members()).second;
  }

  Step& record(bool forced) {
    const Sweep& sweep = model_.sweep();
    Step& step = path_.steps.emplace_back();
    step.block = count(path_.endings);
    step.forced = forced;
    const std::set<Index> before(columns_.begin(), columns_.end());
    for (const Index column : columns_) {
      if (!sweep.contains(column)) step.removed.push_back(column);
    }
    columns_ = sweep.columns();
    for (const Index column : columns_) {
      if (before.count(column) == 0) step.entered.push_back(column);
    }
    const bool empty = columns_.size() == (options_.intercept ? 1 : 0);
    const DoubleDouble sse = empty ? total_ : sweep.sse();
    step.sse = sse.high;
    step.explained = std::max((total_ - sse).high, 0.0);
    step.change = (sse_ - sse).high;
    sse_ = sse;
    note_magnification();
    judge_.follow(model_);
    return step;
  }

  void note_magnification() {
    const Sweep& sweep = model_.sweep();
    for (Index column = 1; column <= sweep.outcome(); ++column) {
      if (sweep.total_squares(column) <= 0) continue;
      const double discount = column == sweep.outcome() ? kOutcomeDiscount : 1;
      const double tolerance = std::max(sweep.tolerance(column), 1e-300);
      path_.magnification = std::max(path_.magnification, 1 / (discount * tolerance));
    }
  }

  const PathOptions& options_;
  Judge& judge_;
  Model model_;
  Indices columns_;
  DoubleDouble total_;
  DoubleDouble sse_;
  Path path_;
};

}  // namespace

Path trace_path(const Moments& moments, const PathOptions& options, Judge& judge,
                const Execution& execution) {
  return Tracer(moments, options, judge, execution).trace();
}

}  // namespace plumbline
