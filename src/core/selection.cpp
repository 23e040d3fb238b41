#include "selection.h"

#include <cmath>

#include "distributions.h"

namespace plumbline {
namespace {

constexpr double kLeastImprovement = 1e-7;

struct Move {
  Index term;
  double df1;
  double df2;  // Of the larger of the two models.
  double f;
  double sse_ratio;  // After the move, to before it.

  double log_p() const { return log_p_of_f(f, df1, df2); }
};

std::vector<Move> possible_entries(const Model& model, const Search& search, double sse) {
  std::vector<Move> moves;
  for (const Index term : search.terms) {
    if (model.has(term) || !model.has_margins_of(term)) continue;
    const Effect effect =
        model.sweep().effect_of_moving(model.term(term).columns, search.tolerance);
    const auto df1 = static_cast<double>(effect.df);
    const double df2 = model.sweep().residual_df() - df1;
    if (effect.df == 0 || df2 < 1) continue;
    const double f = (effect.sum_of_squares / df1) / (effect.sse_after / df2);
    moves.push_back({term, df1, df2, f, effect.sse_after / sse});
  }
  return moves;
}

std::vector<Move> possible_removals(const Model& model, const Search& search, double sse) {
  std::vector<Move> moves;
  const Sweep& sweep = model.sweep();
  for (const Index term : search.terms) {
    if (!model.has(term) || model.is_margin_of_a_member(term)) continue;
    const Effect effect = sweep.effect_of_moving(model.columns_inside({term}));
    if (effect.df == 0) continue;
    const auto df1 = static_cast<double>(effect.df);
    const double df2 = sweep.residual_df();
    if (sse > 0) {
      moves.push_back(
          {term, df1, df2, (effect.sum_of_squares / df1) / (sse / df2), effect.sse_after / sse});
    } else if (effect.sum_of_squares <= 1e-24 * sweep.total_squares(sweep.outcome())) {
      moves.push_back({term, df1, df2, 0, 1});  // A perfect fit stays perfect without it.
    }
  }
  return moves;
}

std::optional<Index> best_by_information(const Model& model, const std::vector<Move>& moves,
                                         double penalty) {
  const Sweep& sweep = model.sweep();
  const double n = sweep.residual_df() + static_cast<double>(sweep.columns().size());
  std::optional<Index> best;
  double lowest = -kLeastImprovement;
  for (const Move& move : moves) {
    const double added = model.has(move.term) ? -move.df1 : move.df1;
    const double change = n * std::log(move.sse_ratio) + penalty * added;
    if (change < lowest) {
      lowest = change;
      best = move.term;
    }
  }
  return best;
}

}  // namespace

std::optional<Index> next_move(const Model& model, const Search& search, const Criteria& criteria) {
  const double sse = model.sweep().sse().high;
  std::vector<Move> removals;
  std::vector<Move> entries;
  if (search.may_remove) removals = possible_removals(model, search, sse);
  if (search.may_enter && sse > 0) entries = possible_entries(model, search, sse);

  if (criteria.scale == Criteria::Scale::information) {
    removals.insert(removals.end(), entries.begin(), entries.end());
    return best_by_information(model, removals, criteria.penalty);
  }
  using Scale = Criteria::Scale;
  const auto weaker = [](bool by_f) {
    return [by_f](const Move& a, const Move& b) {
      return by_f || a.df1 == b.df1 ? a.f < b.f : a.log_p() > b.log_p();
    };
  };
  if (!removals.empty()) {
    const bool by_f = criteria.scale == Scale::f || criteria.scale == Scale::probability_then_f;
    const Move& weakest = *std::min_element(removals.begin(), removals.end(), weaker(by_f));
    if (by_f ? weakest.f <= criteria.to_remove : weakest.log_p() >= std::log(criteria.to_remove)) {
      return weakest.term;
    }
  }
  if (!entries.empty()) {
    const bool by_f = criteria.scale == Scale::f || criteria.scale == Scale::f_then_probability;
    const Move& best = *std::max_element(entries.begin(), entries.end(), weaker(by_f));
    if (by_f ? best.f >= criteria.to_enter : best.log_p() <= std::log(criteria.to_enter)) {
      return best.term;
    }
  }
  return std::nullopt;
}

}  // namespace plumbline
