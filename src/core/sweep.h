// One least-squares model, held as swept moments (Goodnight, 1979). Moving a column in or out
// costs O(p^2) whatever the number of rows. The arithmetic is double-double, so that hundreds of
// moves leave no trace in a double.
#ifndef PLUMBLINE_CORE_SWEEP_H
#define PLUMBLINE_CORE_SWEEP_H

#include "moments.h"

namespace plumbline {

// Columns are numbered from 1. Column 0 is the constant, and the last is the outcome.
constexpr Index kConstant = 0;

// What moving some columns together would do.
struct Effect {
  Index df = 0;
  double sum_of_squares = 0;  // What the columns explain that the others do not.
  double sse_after = 0;
};

class Sweep {
 public:
  // It reports to `execution`, which must outlive it.
  Sweep(const Moments& moments, bool intercept, const Execution& execution);

  void enter(Index column);
  void remove(Index column);

  Index outcome() const { return count(totals_) - 1; }
  bool contains(Index column) const { return inside_[column]; }
  // The model's columns in order of entry, the constant first if there is one.
  const Indices& columns() const { return columns_; }
  double residual_df() const { return n_ - static_cast<double>(columns_.size()); }

  // The coefficient of `column` when `target`, which is outside the model, is regressed on it.
  DoubleDouble coefficient(Index column, Index target) const { return at(column, target); }
  // An entry of the inverse of X'WX.
  double inverse(Index i, Index j) const { return -at(i, j).high; }
  DoubleDouble precise_inverse(Index i, Index j) const { return -at(i, j); }
  // The cross-product of the residuals of two columns outside the model.
  double residual_product(Index i, Index j) const { return at(i, j).high; }
  // The residual sum of squares of a column outside the model; zero if it is only rounding.
  DoubleDouble unexplained(Index column) const;
  DoubleDouble sse() const { return unexplained(outcome()); }
  double total_squares(Index column) const { return totals_[column]; }
  double raw_squares(Index column) const { return raw_squares_[column]; }

  // The share of a column's variance that the model's other columns do not explain.
  double tolerance(Index column) const;
  // The smallest tolerance in the model if `column` were to enter it.
  double smallest_tolerance_with(Index column) const;
  // The coefficient that `column` would have if it were to enter.
  double coefficient_if_entered(Index column) const;

  // For columns that are all inside the model or all outside it. Of those outside, one whose
  // tolerance is under `least_tolerance` is passed over.
  Effect effect_of_moving(const Indices& columns, double least_tolerance = 0) const;

 private:
  DoubleDouble at(Index i, Index j) const { return lower_(std::max(i, j), std::min(i, j)); }
  void pivot(Index column);

  double n_;
  Precision precision_;
  const Execution* execution_;
  PreciseMatrix lower_;
  std::vector<double> totals_;       // Sums of squares before any predictor enters.
  std::vector<double> raw_squares_;  // Sums of squares about zero.
  std::vector<bool> inside_;
  Indices columns_;
};

}  // namespace plumbline

#endif
