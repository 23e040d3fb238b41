#include "solution.h"

#include <cmath>
#include <set>

namespace plumbline {
namespace {

constexpr double kLeastToleranceInTerm = 1e-12;

}  // namespace

void move_to(Sweep& sweep, const Indices& columns) {
  const std::set<Index> wanted(columns.begin(), columns.end());
  for (const Index column : Indices(sweep.columns())) {
    if (column != kConstant && wanted.count(column) == 0) sweep.remove(column);
  }
  for (const Index column : columns) {
    if (!sweep.contains(column)) sweep.enter(column);
  }
}

Solution solve(const Sweep& sweep, bool with_inverse) {
  Indices columns = sweep.columns();
  std::sort(columns.begin(), columns.end());
  const Index size = count(columns);
  Solution solution{columns, PreciseMatrix::zero(size), Vector(size), Matrix()};
  if (with_inverse) solution.inverse.resize(size, size);
  for (Index j = 0; j < size; ++j) {
    solution.coefficients.set(j, 0, sweep.coefficient(columns[j], sweep.outcome()));
    solution.inverse_diagonal[j] = sweep.inverse(columns[j], columns[j]);
    for (Index i = 0; i < solution.inverse.rows(); ++i) {
      solution.inverse(i, j) = sweep.inverse(columns[i], columns[j]);
    }
  }
  return solution;
}

Candidate assess_candidate(const Sweep& sweep, const Indices& columns) {
  if (columns.size() != 1 || sweep.contains(columns.front())) {
    return {sweep.effect_of_moving(columns, kLeastToleranceInTerm)};
  }
  const Index column = columns.front();
  if (sweep.unexplained(column).high == 0) return {Effect{}, kNaN, 0, 0};
  return {sweep.effect_of_moving(columns), sweep.coefficient_if_entered(column),
          sweep.tolerance(column), sweep.smallest_tolerance_with(column)};
}

PartialProducts partial_products(const Moments& moments, Index controls,
                                 const Execution& execution) {
  Sweep sweep(moments, true, execution);
  const auto has_variance_left = [&](Index column) {
    return sweep.unexplained(column).high > 0 && sweep.tolerance(column) > kLeastToleranceInTerm;
  };
  for (Index column = 1; column <= controls; ++column) {
    if (has_variance_left(column)) sweep.enter(column);
  }
  const Index size = sweep.outcome() - controls;
  Matrix products(size, size);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i < size; ++i) {
      products(i, j) = sweep.residual_product(controls + 1 + i, controls + 1 + j);
    }
    if (!has_variance_left(controls + 1 + j)) products(j, j) = 0;
  }
  return {products, count(sweep.columns()) - 1};
}

// Gram-Schmidt by sweeping: column j of U takes from column j what the earlier ones explain.
Matrix whitening_matrix(const Moments& moments, const Indices& columns,
                        const Execution& execution) {
  const Index size = count(columns);
  Sweep sweep(moments, size > 0 && columns.front() == kConstant, execution);
  Matrix whitening = Matrix::Zero(size, size);
  for (Index j = 0; j < size; ++j) {
    if (columns[j] != kConstant) sweep.enter(columns[j]);
    const double length = std::sqrt(sweep.inverse(columns[j], columns[j]));
    for (Index i = 0; i <= j; ++i) whitening(i, j) = sweep.inverse(columns[i], columns[j]) / length;
  }
  return whitening;
}

}  // namespace plumbline
