#include "moments.h"

#include <array>
#include <cmath>

#include "levels.h"
#include "rounding.h"

namespace plumbline {
namespace {

constexpr double kAlwaysPreciseBelow = 2e6;  // Rows times columns squared.
constexpr double kLargestCancellation = 100;
constexpr Index kSampledRows = 31;

Precision affordable_precision(Index rows, Index columns, Precision least) {
  const Index width = std::max<Index>(columns, 2);
  const bool small = static_cast<double>(rows * width * width) < kAlwaysPreciseBelow;
  return small ? Precision::precise : least;
}

// The median of a few rows. It is one of the values, so a constant column shifts to exactly zero.
double typical_value(const Column& column, Index rows) {
  std::vector<double> sample;
  const Index stride = std::max<Index>(rows / kSampledRows, 1);
  for (Index start = 0; start < rows; start += stride) {
    Index row = start;
    while (row < std::min(start + stride, rows) - 1 && std::isnan(column.at(row))) ++row;
    if (std::isfinite(column.at(row))) sample.push_back(column.at(row));
  }
  if (sample.empty()) return 0;
  const auto middle = sample.begin() + count(sample) / 2;
  std::nth_element(sample.begin(), middle, sample.end());
  return *middle;
}

// Subtraction is exact between numbers within a factor of two of each other (Sterbenz's lemma).
// A column that spreads further than that is near enough to zero to need no shift.
double exact_shift(const Column& column, Index rows) {
  const double shift = typical_value(column, rows);
  const double lowest = std::min(shift / 2, shift * 2);
  const double highest = std::max(shift / 2, shift * 2);
  std::array<double, kBatchRows> scratch{};
  bool exact = true;
  for_each_batch(rows, [&](const Batch& batch) {
    if (!exact) return;
    const double* values = column.read(batch, scratch.data());
    exact = std::none_of(values, values + batch.rows,
                         [=](double value) { return value < lowest || value > highest; });
  });
  return exact ? shift : 0;
}

// The columns of wide factors are summed exactly, and need none.
std::vector<double> choose_shifts(const Design& design, const Indices& columns,
                                  Precision precision) {
  const auto choose = precision == Precision::precise ? exact_shift : typical_value;
  std::vector<double> shifts(design.columns.size());
  for (const Index j : columns) shifts[j] = choose(design.columns[j], design.rows);
  return shifts;
}

DoubleDouble centred(const DoubleDouble& product, const DoubleDouble& sum_a,
                     const DoubleDouble& sum_b, const DoubleDouble& weight) {
  return product - sum_a / weight * sum_b;
}

// Whether a column with this mean and variance is constant but for rounding, on the rows that count
// and that have the `partner` column.
bool is_only_rounding(const Design& design, Index column, Index partner, double mean,
                      double variance) {
  if (!may_be_only_rounding(mean, variance)) return false;
  double least = std::numeric_limits<double>::infinity();
  double most = -least;
  for (Index row = 0; row < design.rows; ++row) {
    const double value = design.columns[column].at(row);
    const bool counts = design.weights == nullptr || design.weights[row] > 0;
    if (!counts || std::isnan(value + design.columns[partner].at(row))) continue;
    least = std::min(least, value);
    most = std::max(most, value);
  }
  return differ_only_by_rounding(least, most);
}

void flatten_rounding(const Design& design, Moments& moments) {
  for (Index j = 0; j < count(design.columns); ++j) {
    const double variance = moments.products.high(j, j) / moments.weight;
    if (!is_only_rounding(design, j, j, moments.means(j).high, variance)) continue;
    for (Index i = 0; i < count(design.columns); ++i) moments.products.set_symmetric(i, j, {});
  }
}

}  // namespace

std::optional<Moments> compute_moments(const Design& design, Precision least,
                                       const Execution& execution) {
  const Index size = count(design.columns);
  const ColumnLayout layout(design.columns);
  const Index dense = count(layout.dense);
  const Precision precision = affordable_precision(design.rows, size, least);
  const std::vector<double> shifts = choose_shifts(design, layout.dense, precision);
  // The root weights stand for the constant, so the last row of products holds the sums.
  const auto fill = [&](const Batch& batch, Panel& panel) {
    if (design.prepare) design.prepare(batch);
    design.read_root_weights(batch, panel[dense]);
    for (Index k = 0; k < dense; ++k) {
      const Index j = layout.dense[k];
      shift_and_scale(design.columns[j].read(batch, panel[k]), batch, shifts[j], panel[dense],
                      execution.pack_width, panel[k]);
    }
    design.watch(batch);
    design.locate_next(batch, panel.upcoming);
  };
  auto gram = gram_matrix(design.rows, dense + 1, fill, precision, execution);
  if (gram && dense < size) gram = with_wide_factors(design, layout, shifts, *gram, execution);
  if (!gram) return std::nullopt;

  const PreciseMatrix& sums = *gram;
  const DoubleDouble weight = sums(size, size);
  Moments moments{static_cast<double>(design.rows), weight.high, PreciseMatrix::zero(size),
                  PreciseMatrix::zero(size, size), precision};
  for (Index j = 0; j < size; ++j) {
    moments.means.set(j, 0, DoubleDouble{shifts[j]} + sums(j, size) / weight);
    const DoubleDouble mean = sums(j, size) / weight;
    for (Index i = j; i < size; ++i) {
      moments.products.set_symmetric(i, j, sums(i, j) - sums(i, size) * mean);
    }
    const bool badly_shifted = sums.high(j, j) > kLargestCancellation * moments.products.high(j, j);
    if (badly_shifted && precision == Precision::fast) {
      return compute_moments(design, Precision::precise, execution);
    }
  }
  flatten_rounding(design, moments);
  return moments;
}

std::optional<PairwiseMoments> compute_pairwise_moments(const Design& design,
                                                        const Execution& execution) {
  const Index size = count(design.columns);
  const std::vector<double> shifts =
      choose_shifts(design, ColumnLayout(design.columns).dense, Precision::fast);
  // Each column becomes three, zero where it is missing: its powers 0, 1 and 2.
  const auto power = [size](Index column, Index exponent) { return exponent * size + column; };
  const auto fill = [&](const Batch& batch, Panel& panel) {
    std::array<double, kBatchRows> roots{};
    design.read_root_weights(batch, roots.data());
    for (Index j = 0; j < size; ++j) {
      const double* values = design.columns[j].read(batch, panel[power(j, 1)]);
      for (Index i = 0; i < batch.padded_rows(); ++i) {
        const bool missing = std::isnan(values[i]);
        const double value = missing ? 0 : values[i] - shifts[j];
        panel[power(j, 0)][i] = missing ? 0 : roots[i];
        panel[power(j, 1)][i] = roots[i] * value;
        panel[power(j, 2)][i] = roots[i] * value * value;
      }
    }
  };
  const Precision precision = affordable_precision(design.rows, 3 * size, Precision::fast);
  const auto gram = gram_matrix(design.rows, 3 * size, fill, precision, execution);
  if (!gram) return std::nullopt;

  const auto sum = [&](Index i, Index exponent_i, Index j, Index exponent_j) {
    return (*gram)(power(i, exponent_i), power(j, exponent_j));
  };
  const Matrix square(size, size);
  PairwiseMoments moments{square, square, square, square};
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i < size; ++i) {
      const DoubleDouble weight = sum(i, 0, j, 0);
      const DoubleDouble total = sum(i, 1, j, 0);
      const double squares = centred(sum(i, 2, j, 0), total, total, weight).high;
      const double mean = shifts[i] + (total / weight).high;
      // What is left of a column that is constant on these rows is the sums' own rounding.
      const bool constant = squares <= 1e-14 * sum(i, 2, j, 0).high ||
                            is_only_rounding(design, i, j, mean, squares / weight.high);
      moments.weight(i, j) = weight.high;
      moments.means(i, j) = mean;
      moments.squares(i, j) = constant ? 0 : squares;
      moments.products(i, j) = centred(sum(i, 1, j, 1), total, sum(i, 0, j, 1), weight).high;
    }
  }
  return moments;
}

}  // namespace plumbline
