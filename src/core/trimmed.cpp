#include "trimmed.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <numeric>
#include <utility>

#include "scramble.h"

namespace plumbline {
namespace {

constexpr int kStarts = 100;
constexpr int kFinalists = 3;
constexpr Index kSearchedRows = 300;
// Keeps a coefficient at zero if the rows say nothing of it, as when they miss a category.
constexpr double kRidge = 1e-9;

struct Fit {
  Vector coefficients;
  double squares = 0;  // Of the rows that it fits best.
};

Matrix rows_of(const Matrix& data, const Indices& rows, Index first) {
  Matrix part(first, data.cols());
  for (Index j = 0; j < data.cols(); ++j) {
    for (Index i = 0; i < first; ++i) part(i, j) = data(rows[i], j);
  }
  return part;
}

// The outcome is the last column.
Vector least_squares(const Matrix& data) {
  const Index size = data.cols() - 1;
  Matrix products = data.transpose() * data;
  products.diagonal().array() += kRidge;
  return products.topLeftCorner(size, size).llt().solve(products.col(size).head(size));
}

Vector residuals(const Matrix& data, const Vector& coefficients) {
  return data.rightCols<1>() - data.leftCols(coefficients.size()) * coefficients;
}

// Refits to the rows with the smallest residuals, which can only lower their sum of squares.
Fit concentrate(const Matrix& data, Vector coefficients, Index kept, int steps) {
  Indices rows(data.rows());
  std::iota(rows.begin(), rows.end(), 0);
  Fit fit{std::move(coefficients), std::numeric_limits<double>::infinity()};
  for (int step = 0; step < steps; ++step) {
    const Vector sizes = residuals(data, fit.coefficients).cwiseAbs();
    std::nth_element(rows.begin(), rows.begin() + kept - 1, rows.end(),
                     [&](Index a, Index b) { return sizes[a] < sizes[b]; });
    const Matrix best = rows_of(data, rows, kept);
    fit.coefficients = least_squares(best);
    const double squares = residuals(best, fit.coefficients).squaredNorm();
    if (squares > 0.999 * std::exchange(fit.squares, squares)) break;
  }
  return fit;
}

// Moves a random choice of rows to the front.
void draw(Indices& rows, Index wanted, std::uint64_t& counter) {
  for (Index i = 0; i < wanted; ++i) {
    const auto left = static_cast<std::uint64_t>(count(rows) - i);
    std::swap(rows[i], rows[i + static_cast<Index>(scramble(++counter) % left)]);
  }
}

}  // namespace

Vector trimmed_residuals(const Matrix& x, const Vector& y, Index kept) {
  Matrix data(x.rows(), x.cols() + 1);
  data << x, y;
  Indices rows(x.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::uint64_t counter = 0;
  const Index searched = std::min(x.rows(), std::max(kSearchedRows, 10 * x.cols()));
  draw(rows, searched, counter);
  const Matrix sample = rows_of(data, rows, searched);

  std::vector<Fit> fits;
  for (int start = 0; start < kStarts; ++start) {
    draw(rows, x.cols(), counter);
    const Vector exact = least_squares(rows_of(data, rows, x.cols()));
    fits.push_back(concentrate(sample, exact, kept * searched / x.rows(), 2));
  }
  const auto better = [](const Fit& a, const Fit& b) { return a.squares < b.squares; };
  std::partial_sort(fits.begin(), fits.begin() + kFinalists, fits.end(), better);
  fits.resize(kFinalists);
  for (Fit& fit : fits) fit = concentrate(data, fit.coefficients, kept, 20);
  return residuals(data, std::min_element(fits.begin(), fits.end(), better)->coefficients);
}

}  // namespace plumbline
