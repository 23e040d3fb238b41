#include "logistic.h"

#include <numeric>

namespace plumbline {
namespace {

constexpr double kLeastTolerance = 1e-12;
// Past these, the discriminant function may overshoot by far.
constexpr double kMostRSquared = 0.6;
constexpr double kMostDistance = 4;

Indices sorted(Indices columns) {
  std::sort(columns.begin(), columns.end());
  return columns;
}

Indices columns_without(const Model& model, Index term) {
  const Indices all = sorted(model.sweep().columns());
  const Indices& own = model.term(term).columns;
  Indices others;
  std::set_difference(all.begin(), all.end(), own.begin(), own.end(), std::back_inserter(others));
  return others;
}

Move chi_square_move(Index term, double statistic, Index df, double change) {
  const auto df1 = static_cast<double>(df);
  return {term, df1, std::numeric_limits<double>::infinity(), statistic / df1, change};
}

}  // namespace

LogisticJudge::LogisticJudge(Likelihood& likelihood, double share_of_events, Removal removal,
                             bool by_likelihood, const Execution& execution)
    : likelihood_(likelihood),
      share_of_events_(share_of_events),
      removal_(by_likelihood ? Removal::likelihood_ratio : removal),
      by_likelihood_(by_likelihood),
      execution_(execution) {}

void LogisticJudge::follow(const Model& model) {
  const Indices columns = sorted(model.sweep().columns());
  const bool intercept = model.sweep().contains(kConstant);
  Stage stage;
  stage.estimate =
      stages_.empty() ? likelihood_.null_model(intercept, share_of_events_) : refit(columns);
  const Estimate& estimate = stage.estimate;
  stage.solution = solve(sweep_all(estimate.moments, intercept, execution_), true);
  stage.solution.columns = columns;

  Indices all(model.sweep().outcome() - 1);
  std::iota(all.begin(), all.end(), 1);
  const bool has_all = estimate.moments.means.high.size() > count(all);
  working_.emplace(has_all
                       ? estimate.moments
                       : likelihood_.working_moments(estimate.coefficients, all, estimate.needs),
                   intercept, execution_);
  move_to(*working_, columns);
  test_terms(model, stage);
  stages_.push_back(std::move(stage));
}

void LogisticJudge::test_terms(const Model& model, Stage& stage) const {
  const auto test = [&](Index term, Index column, const Indices& columns) {
    const Effect effect = working_->effect_of_moving(columns, kLeastTolerance);
    return ChiSquare{term, column, effect.sum_of_squares, effect.df};
  };
  for (Index term = 0; term < count(model.members()); ++term) {
    const Indices inside = model.columns_inside({term});
    const Indices& own = model.term(term).columns;
    if (inside.size() > 1) stage.walds.push_back(test(term, 0, inside));
    if (model.has(term)) continue;
    if (own.size() > 1) stage.scores.push_back(test(term, 0, own));
    for (const Index column : own) stage.scores.push_back(test(term, column, {column}));
  }
  Indices outside;
  for (const ChiSquare& score : stage.scores) {
    if (score.column > 0) outside.push_back(score.column);
  }
  if (!outside.empty()) stage.scores.push_back(test(-1, 0, outside));
}

// Where columns leave, these are SPSS's conditional estimates.
Vector LogisticJudge::one_step_to(const Indices& columns) const {
  Sweep sweep = *working_;
  move_to(sweep, columns);
  Vector coefficients = Vector::Zero(sweep.outcome());
  for (const Index column : columns) {
    coefficients[column] = sweep.coefficient(column, sweep.outcome()).high;
  }
  return coefficients;
}

// Newton's first step from the empty model falls short. Lengthened to the discriminant function
// (Haggstrom, 1983), it saves a pass or two.
Vector LogisticJudge::discriminant(const Indices& columns) const {
  Vector step = one_step_to(columns);
  if (!working_->contains(kConstant)) return step;
  const Indices slopes(columns.begin() + 1, columns.end());
  const double explained = working_->effect_of_moving(slopes, kLeastTolerance).sum_of_squares;
  const double r_squared = std::min(explained / likelihood_.cases(), kMostRSquared);
  const double distance = r_squared / (1 - r_squared) / (share_of_events_ * (1 - share_of_events_));
  const Vector& empty = stages_.front().estimate.coefficients;
  step = empty + (step - empty) / (1 - r_squared);
  step[kConstant] += (share_of_events_ - 0.5) * std::min(distance, kMostDistance);
  return step;
}

Estimate LogisticJudge::refit(const Indices& columns) {
  const Estimate& empty = stages_.front().estimate;
  const Vector step = stages_.size() == 1 ? discriminant(columns) : one_step_to(columns);
  const bool is_sound = stages_.back().estimate.unbounded.empty() && step.allFinite();
  return likelihood_.maximise(columns, is_sound ? step : empty.coefficients, empty);
}

std::optional<Move> LogisticJudge::entry(const Model& model, Index term, double tolerance) {
  const Indices& own = model.term(term).columns;
  const Index df = model.sweep().effect_of_moving(own, tolerance).df;
  if (df == 0 || model.sweep().residual_df() <= static_cast<double>(df)) return std::nullopt;
  if (!by_likelihood_) {
    const double score = working_->effect_of_moving(own, kLeastTolerance).sum_of_squares;
    return chi_square_move(term, score, df, -score);
  }
  Model larger = model;
  larger.enter_within_tolerance({term}, tolerance);
  const double gain =
      stages_.back().estimate.deviance - refit(sorted(larger.sweep().columns())).deviance;
  return chi_square_move(term, gain, df, -gain);
}

// The two short cuts rest on the coefficients, so under separation only a refit will do.
double LogisticJudge::loss_without(const Model& model, Index term) {
  const Estimate& estimate = stages_.back().estimate;
  const Indices others = columns_without(model, term);
  switch (estimate.unbounded.empty() ? removal_ : Removal::likelihood_ratio) {
    case Removal::wald:
      return working_->effect_of_moving(model.columns_inside({term})).sum_of_squares;
    case Removal::conditional:
      return likelihood_.deviance(one_step_to(others)) - estimate.deviance;
    case Removal::likelihood_ratio:
      break;
  }
  return refit(others).deviance - estimate.deviance;
}

std::optional<Move> LogisticJudge::removal(const Model& model, Index term) {
  const Index df = count(model.columns_inside({term}));
  if (df == 0) return std::nullopt;
  std::map<Index, ChiSquare>& known = stages_.back().removals;
  if (known.count(term) == 0) known[term] = {term, 0, std::max(loss_without(model, term), 0.0), df};
  return chi_square_move(term, known[term].value, df, known[term].value);
}

}  // namespace plumbline
