#include "sweep.h"

#include <cmath>

namespace plumbline {
namespace {

// A residual under 1e-14 of the values that went into it is the rounding of the data itself.
constexpr double kDataRounding = 1e-28;
// An outcome may be a difference of larger numbers, and carry their rounding.
constexpr double kOutcomeRounding = 1e-26;
constexpr double kFastProductRounding = 2e-15;

// lower -= left * right', on and below the diagonal, from the `first` column on.
void subtract_outer_product(PreciseMatrix& lower, const PreciseMatrix& left,
                            const PreciseMatrix& right, Index first, int pack_width) {
  vectorised(pack_width, [&](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    const Index rows = lower.high.rows();
    const double* left_high = left.high.data();
    const double* left_low = left.low.data();
    for (Index j = first; j < lower.high.cols(); ++j) {
      const Twofold<P> factor = in_all_lanes<P>(right(j));
      double* high = &lower.high(0, j);
      double* low = &lower.low(0, j);
      for (Index i = j - j % P::width; i < rows; i += P::width) {
        const Twofold<P> result =
            Twofold<P>{P::load(high + i), P::load(low + i)} -
            Twofold<P>{P::load(left_high + i), P::load(left_low + i)} * factor;
        result.high.store(high + i);
        result.low.store(low + i);
      }
    }
  });
}

}  // namespace

// Means and centred products are what sweeping the constant out of the raw products would leave.
Sweep::Sweep(const Moments& moments, bool intercept, const Execution& execution)
    : n_(moments.n), precision_(moments.precision), execution_(&execution) {
  const Index variables = moments.means.high.rows();
  const Index size = variables + 1;
  lower_ = PreciseMatrix::zero(round_up(size, kWidestPack), size);
  lower_.set(kConstant, kConstant, DoubleDouble{-1} / DoubleDouble{moments.weight});
  raw_squares_.push_back(moments.weight);
  for (Index j = 0; j < variables; ++j) {
    lower_.set(j + 1, kConstant, moments.means(j));
    for (Index i = j; i < variables; ++i) lower_.set(i + 1, j + 1, moments.products(i, j));
    const double mean = moments.means(j).high;
    raw_squares_.push_back(moments.products(j, j).high + moments.weight * mean * mean);
  }
  inside_.assign(size, false);
  inside_[kConstant] = true;
  columns_ = {kConstant};
  if (!intercept) remove(kConstant);
  for (Index j = 0; j < size; ++j) totals_.push_back(at(j, j).high);
}

void Sweep::enter(Index column) {
  pivot(column);
  columns_.push_back(column);
}

void Sweep::remove(Index column) {
  pivot(column);
  columns_.erase(std::find(columns_.begin(), columns_.end(), column));
}

void Sweep::pivot(Index column) {
  const Index size = lower_.high.cols();
  execution_->checkpoint(static_cast<double>(columns_.size()) / static_cast<double>(size));
  const DoubleDouble reciprocal = DoubleDouble{1} / at(column, column);
  PreciseMatrix original = PreciseMatrix::zero(size);
  PreciseMatrix scaled = PreciseMatrix::zero(lower_.high.rows());
  for (Index i = 0; i < size; ++i) {
    original.set(i, 0, at(i, column));
    scaled.set(i, 0, original(i) * reciprocal);
  }
  subtract_outer_product(lower_, scaled, original, 0, execution_->pack_width);
  for (Index i = 0; i < size; ++i) {
    lower_.set(std::max(i, column), std::min(i, column), inside_[column] ? -scaled(i) : scaled(i));
  }
  lower_.set(column, column, -reciprocal);
  inside_[column] = !inside_[column];
}

DoubleDouble Sweep::unexplained(Index column) const {
  const double product_rounding = precision_ == Precision::fast ? kFastProductRounding : 0;
  const auto rounding_of = [&](Index j) {
    return kDataRounding * raw_squares_[j] + product_rounding * std::max(totals_[j], 0.0);
  };
  double rounding = rounding_of(column);
  if (column == outcome()) {
    rounding += kOutcomeRounding * std::min(raw_squares_[column], raw_squares_[kConstant]);
  }
  for (const Index j : columns_) {
    const double slope = at(j, column).high;
    rounding += slope * rounding_of(j) * slope;
  }
  const DoubleDouble squares = at(column, column);
  return squares.high > rounding && residual_df() > 0 ? squares : DoubleDouble{};
}

double Sweep::tolerance(Index column) const {
  if (totals_[column] <= 0) return 0;
  const double diagonal = at(column, column).high;
  return (inside_[column] ? -1 / diagonal : diagonal) / totals_[column];
}

double Sweep::smallest_tolerance_with(Index column) const {
  const double squares = at(column, column).high;
  double smallest = tolerance(column);
  for (const Index j : columns_) {
    if (j == kConstant) continue;
    const double slope = at(j, column).high;
    smallest = std::min(smallest, 1 / (totals_[j] * (inverse(j, j) + slope / squares * slope)));
  }
  return smallest;
}

double Sweep::coefficient_if_entered(Index column) const {
  return (at(column, outcome()) / at(column, column)).high;
}

Effect Sweep::effect_of_moving(const Indices& columns, double least_tolerance) const {
  // Gaussian elimination on a copy of just these columns and the outcome.
  const Index last = count(columns);
  const auto column_at = [&](Index i) { return i < last ? columns[i] : outcome(); };
  PreciseMatrix part = PreciseMatrix::zero(round_up(last + 1, kWidestPack), last + 1);
  for (Index j = 0; j <= last; ++j) {
    for (Index i = j; i <= last; ++i) part.set(i, j, at(column_at(i), column_at(j)));
  }
  Effect effect;
  for (Index k = 0; k < last; ++k) {
    const Index column = columns[k];
    const double least =
        std::max(least_tolerance * totals_[column], kDataRounding * raw_squares_[column]);
    if (!inside_[column] && part(k, k).high <= least) continue;
    ++effect.df;
    if (k > 0) execution_->checkpoint(static_cast<double>(k) / static_cast<double>(last));
    const PreciseMatrix original{part.high.col(k), part.low.col(k)};
    PreciseMatrix scaled = PreciseMatrix::zero(last + 1);
    for (Index j = k + 1; j <= last; ++j) scaled.set(j, 0, part(j, k) / part(k, k));
    subtract_outer_product(part, original, scaled, k + 1, execution_->pack_width);
  }
  effect.sum_of_squares = std::abs((at(outcome(), outcome()) - part(last, last)).high);
  effect.sse_after = std::max(part(last, last).high, 0.0);
  return effect;
}

}  // namespace plumbline
