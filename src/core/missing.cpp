#include "missing.h"

#include <cmath>
#include <map>

namespace plumbline {
namespace {

constexpr int kMostIterations = 2000;
constexpr double kSettled = 1e-9;

// For each set of known columns, its rows' products. Column 0 is a constant, and a gap is zero.
using Patterns = std::map<Indices, Matrix>;

Patterns gather_patterns(const Design& design) {
  const Index size = count(design.columns) + 1;
  Patterns patterns;
  Vector values = Vector::Ones(size);
  Indices known;
  for (Index row = 0; row < design.rows; ++row) {
    const double weight = design.weights != nullptr ? design.weights[row] : 1;
    known.assign(1, 0);
    for (Index j = 1; j < size; ++j) {
      const double value = design.columns[j - 1].at(row);
      values[j] = std::isnan(value) ? 0 : value;
      if (!std::isnan(value)) known.push_back(j);
    }
    if (count(known) == 1 || weight == 0) continue;
    Matrix& products = patterns.try_emplace(known, Matrix::Zero(size, size)).first->second;
    for (const Index j : known) products.col(j) += weight * values[j] * values;
  }
  return patterns;
}

// Sweeps the known columns. That leaves the negative of their inverse, the others' regressions on
// them, and the others' residual covariance.
bool sweep_known(Matrix& moments, const Indices& known) {
  for (const Index k : known) {
    const double pivot = moments(k, k);
    if (!(pivot > kSettled)) return false;
    const Vector column = moments.col(k);
    for (Index j = 0; j < moments.cols(); ++j) moments.col(j) -= column * (column[j] / pivot);
    moments.col(k) = column / pivot;
    moments.row(k) = column.transpose() / pivot;
    moments(k, k) = -1 / pivot;
  }
  return true;
}

// What a pattern's products are expected to be, were its gaps filled.
Matrix expected_products(const Matrix& swept, const Indices& known, const Matrix& products) {
  Matrix fill = swept;
  Matrix residual = swept;
  for (const Index k : known) {
    fill.row(k).setZero();
    fill(k, k) = 1;
    residual.row(k).setZero();
    residual.col(k).setZero();
  }
  const Matrix half = fill.lazyProduct(products);
  return half.lazyProduct(fill.transpose()) + products(0, 0) * residual;
}

}  // namespace

std::optional<LittleTest> little_test(const Design& design, const Execution& execution) {
  const Patterns patterns = gather_patterns(design);
  const Index size = count(design.columns) + 1;
  Matrix moments = Matrix::Identity(size, size);
  for (int iteration = 0; iteration < kMostIterations; ++iteration) {
    execution.checkpoint(static_cast<double>(iteration) / kMostIterations);
    Matrix next = Matrix::Zero(size, size);
    LittleTest test{0, -static_cast<double>(size - 1)};
    for (const auto& [known, products] : patterns) {
      Matrix swept = moments;
      if (!sweep_known(swept, known)) return std::nullopt;
      next += expected_products(swept, known, products);
      // With the constant among them, the means' distance comes out greater by one.
      const double n = products(0, 0);
      test.chi_squared -= products.col(0).dot(swept.lazyProduct(products.col(0))) / n + n;
      test.df += static_cast<double>(count(known) - 1);
    }
    next /= double{next(0, 0)};
    if ((next - moments).cwiseAbs().maxCoeff() < kSettled) return test;
    moments = next;
  }
  return std::nullopt;
}

}  // namespace plumbline
