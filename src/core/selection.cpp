#include "selection.h"

#include <cmath>

#include "distributions.h"

namespace plumbline {
namespace {

constexpr double kLeastImprovement = 1e-7;

double log_p(const Move& move) { return log_p_of_f(move.f, move.df1, move.df2); }

double likelihood_change(const Sweep& sweep, double sse_ratio) {
  return (sweep.residual_df() + static_cast<double>(sweep.columns().size())) * std::log(sse_ratio);
}

std::optional<Index> best_by_information(const Model& model, const std::vector<Move>& moves,
                                         double penalty) {
  std::optional<Index> best;
  double lowest = -kLeastImprovement;
  for (const Move& move : moves) {
    const double change = move.change + penalty * (model.has(move.term) ? -move.df1 : move.df1);
    if (change < lowest) {
      lowest = change;
      best = move.term;
    }
  }
  return best;
}

}  // namespace

void LeastSquaresJudge::follow(const Model& model) { sse_ = model.sweep().sse().high; }

std::optional<Move> LeastSquaresJudge::entry(const Model& model, Index term, double tolerance) {
  const Sweep& sweep = model.sweep();
  const Effect effect = sweep.effect_of_moving(model.term(term).columns, tolerance);
  const auto df1 = static_cast<double>(effect.df);
  const double df2 = sweep.residual_df() - df1;
  if (sse_ <= 0 || effect.df == 0 || df2 < 1) return std::nullopt;
  const double f = (effect.sum_of_squares / df1) / (effect.sse_after / df2);
  return Move{term, df1, df2, f, likelihood_change(sweep, effect.sse_after / sse_)};
}

std::optional<Move> LeastSquaresJudge::removal(const Model& model, Index term) {
  const Sweep& sweep = model.sweep();
  const Effect effect = sweep.effect_of_moving(model.columns_inside({term}));
  if (effect.df == 0) return std::nullopt;
  const auto df1 = static_cast<double>(effect.df);
  const double df2 = sweep.residual_df();
  if (sse_ > 0) {
    const double f = (effect.sum_of_squares / df1) / (sse_ / df2);
    return Move{term, df1, df2, f, likelihood_change(sweep, effect.sse_after / sse_)};
  }
  if (effect.sum_of_squares > 1e-24 * sweep.total_squares(sweep.outcome())) return std::nullopt;
  return Move{term, df1, df2, 0, 0};  // A perfect fit stays perfect without it.
}

std::optional<Index> next_move(const Model& model, const Search& search, const Criteria& criteria,
                               Judge& judge) {
  std::vector<Move> removals;
  std::vector<Move> entries;
  for (const Index term : search.terms) {
    if (model.has(term)) {
      if (!search.may_remove || model.is_margin_of_a_member(term)) continue;
      if (const auto move = judge.removal(model, term)) removals.push_back(*move);
    } else if (search.may_enter && model.has_margins_of(term)) {
      if (const auto move = judge.entry(model, term, search.tolerance)) entries.push_back(*move);
    }
  }
  if (criteria.scale == Criteria::Scale::information) {
    removals.insert(removals.end(), entries.begin(), entries.end());
    return best_by_information(model, removals, criteria.penalty);
  }

  using Scale = Criteria::Scale;
  const auto weaker = [](bool by_f) {
    return [by_f](const Move& a, const Move& b) {
      return by_f || a.df1 == b.df1 ? a.f < b.f : log_p(a) > log_p(b);
    };
  };
  if (!removals.empty()) {
    const bool by_f = criteria.scale == Scale::f || criteria.scale == Scale::probability_then_f;
    const Move& weakest = *std::min_element(removals.begin(), removals.end(), weaker(by_f));
    if (by_f ? weakest.f <= criteria.to_remove : log_p(weakest) >= std::log(criteria.to_remove)) {
      return weakest.term;
    }
  }
  if (!entries.empty()) {
    const bool by_f = criteria.scale == Scale::f || criteria.scale == Scale::f_then_probability;
    const Move& best = *std::max_element(entries.begin(), entries.end(), weaker(by_f));
    if (by_f ? best.f >= criteria.to_enter : log_p(best) <= std::log(criteria.to_enter)) {
      return best.term;
    }
  }
  return std::nullopt;
}

}  // namespace plumbline
