// In double-double, since a prediction far from zero is a small difference of large coefficients.
#include "hypothesis.h"

#include <Eigen/QR>

namespace plumbline {
namespace {

// A given covariance is only as precise as a double.
constexpr double kGivenRounding = 1e-11;

PreciseMatrix times(const Matrix& weights, const PreciseMatrix& right) {
  PreciseMatrix product = PreciseMatrix::zero(weights.rows(), right.high.cols());
  for (Index k = 0; k < weights.cols(); ++k) {
    for (Index i = 0; i < weights.rows(); ++i) {
      if (weights(i, k) == 0) continue;
      for (Index j = 0; j < right.high.cols(); ++j) {
        product.add(i, j, DoubleDouble{weights(i, k)} * right(k, j));
      }
    }
  }
  return product;
}

DoubleDouble dot(const PreciseMatrix& left, Index i, const Matrix& right, Index j) {
  DoubleDouble sum;
  for (Index k = 0; k < right.cols(); ++k) {
    if (right(j, k) != 0) sum = sum + left(i, k) * DoubleDouble{right(j, k)};
  }
  return sum;
}

Indices independent_rows(const Matrix& weights) {
  const Vector sizes = weights.cwiseAbs().colwise().maxCoeff().cwiseMax(1e-300);
  Eigen::ColPivHouseholderQR<Matrix> qr(sizes.cwiseInverse().asDiagonal() * weights.transpose());
  qr.setThreshold(1e-12);
  const auto* order = qr.colsPermutation().indices().data();
  return {order, order + qr.rank()};
}

// d' V^-1 d by elimination, where the last row of `bordered` is d and the rest is V.
double quadratic_form(PreciseMatrix bordered, double rounding, const Execution& execution) {
  const Index last = bordered.high.rows() - 1;
  const Vector variances = bordered.high.diagonal();
  for (Index k = 0; k < last; ++k) {
    execution.checkpoint(static_cast<double>(k) / static_cast<double>(last));
    if (!(bordered.high(k, k) > rounding * variances[k])) return kNaN;
    for (Index j = k + 1; j <= last; ++j) {
      const DoubleDouble factor = bordered(j, k) / bordered(k, k);
      for (Index i = j; i <= last; ++i) bordered.add(i, j, -(bordered(i, k) * factor));
    }
  }
  return -bordered.high(last, last);
}

}  // namespace

HypothesisTest test_hypothesis(const Sweep& model, const Hypothesis& hypothesis,
                               const std::optional<Matrix>& covariance,
                               const Execution& execution) {
  const Matrix& weights = hypothesis.weights;
  const Solution solution = solve(model, false);
  const Index size = count(solution.columns);
  PreciseMatrix spread = PreciseMatrix::zero(size, size);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i < size; ++i) {
      spread.set(i, j,
                 covariance ? DoubleDouble{(*covariance)(i, j)}
                            : model.precise_inverse(solution.columns[i], solution.columns[j]));
    }
  }
  const PreciseMatrix estimates = times(weights, solution.coefficients);
  const PreciseMatrix weighted = times(weights, spread);
  const Indices rows = independent_rows(weights);
  HypothesisTest test{estimates.high, Vector(weights.rows()), count(rows)};
  for (Index i = 0; i < weights.rows(); ++i) {
    test.variances[i] = std::max(dot(weighted, i, weights, i).high, 0.0);
  }
  PreciseMatrix bordered = PreciseMatrix::zero(test.rank + 1, test.rank + 1);
  for (Index j = 0; j < test.rank; ++j) {
    execution.checkpoint(static_cast<double>(j) / static_cast<double>(test.rank));
    for (Index i = j; i < test.rank; ++i) {
      bordered.set(i, j, dot(weighted, rows[i], weights, rows[j]));
    }
    bordered.set(test.rank, j, estimates(rows[j]) - DoubleDouble{hypothesis.values[rows[j]]});
  }
  test.wald = quadratic_form(bordered, covariance ? kGivenRounding : 0, execution);
  return test;
}

}  // namespace plumbline
