#include "levels.h"

#include <array>
#include <map>

namespace plumbline {
namespace {

// Fewer columns than this are faster in the vectorised pass.
constexpr Index kLeastWideColumns = 16;

// A column's values that are not zero, by level.
using Coding = std::vector<std::pair<Index, DoubleDouble>>;

std::vector<Coding> codings_of(const Design& design, const WideFactor& factor) {
  std::vector<Coding> codings;
  for (const Index column : factor.columns) {
    const double* values = design.columns[column].variables.front().value_of_code;
    Coding& coding = codings.emplace_back();
    for (Index level = 0; level < factor.levels; ++level) {
      if (values[level] != 0) coding.push_back({level, {values[level]}});
    }
  }
  return codings;
}

// coding' * sums, for each column of the sums.
PreciseMatrix code_rows(const std::vector<Coding>& codings, const PreciseMatrix& sums) {
  PreciseMatrix coded = PreciseMatrix::zero(count(codings), sums.high.cols());
  for (Index j = 0; j < sums.high.cols(); ++j) {
    for (Index i = 0; i < count(codings); ++i) {
      for (const auto& [level, value] : codings[i]) {
        if (sums.high(level, j) != 0) coded.add(i, j, value * sums(level, j));
      }
    }
  }
  return coded;
}

// Adds each row's weighted value to the cell of `sums` that `place` gives it. The products are of
// the same rounded roots as the dense pass has, so that the two make one matrix.
template <class Place>
void sum_rows(const Design& design, const Column* column, double shift, const Place& place,
              const Checkpoint& checkpoint, double* high, double* low) {
  std::array<double, kBatchRows> roots{};
  std::array<double, kBatchRows> scratch{};
  for_each_batch(design.rows, [&](const Batch& batch) {
    checkpoint(static_cast<double>(batch.first) / static_cast<double>(design.rows));
    design.read_root_weights(batch, roots.data());
    const double* values = column == nullptr ? nullptr : column->read(batch, scratch.data());
    for (Index i = 0; i < batch.rows; ++i) {
      const double value = values == nullptr ? roots[i] : (values[i] - shift) * roots[i];
      const Index at = place(batch.first + i);
      const DoubleDouble sum =
          DoubleDouble{high[at], low[at]} +
          (design.weights == nullptr ? DoubleDouble{value} : exact_product(value, roots[i]));
      high[at] = sum.high;
      low[at] = sum.low;
    }
  });
}

// A row for each level, and a column for each dense column and then the constant.
PreciseMatrix level_sums(const Design& design, const Indices& dense,
                         const std::vector<double>& shifts, const WideFactor& factor,
                         const Execution& execution) {
  const Index size = count(dense);
  PreciseMatrix sums = PreciseMatrix::zero(factor.levels, size + 1);
  run_tasks(execution, size + 1, static_cast<double>(20 * design.rows * size),
            [&](Index j, const Checkpoint& checkpoint) {
              sum_rows(
                  design, j < size ? &design.columns[dense[j]] : nullptr,
                  j < size ? shifts[dense[j]] : 0,
                  [codes = factor.codes](Index row) { return codes[row] - 1; }, checkpoint,
                  &sums.high(0, j), &sums.low(0, j));
            });
  return sums;
}

// The weight of each pair of levels.
PreciseMatrix cell_weights(const Design& design, const WideFactor& down, const WideFactor& across,
                           const Execution& execution) {
  PreciseMatrix cells = PreciseMatrix::zero(down.levels, across.levels);
  const auto place = [&](Index row) {
    return down.codes[row] - 1 + down.levels * (across.codes[row] - 1);
  };
  sum_rows(design, nullptr, 0, place, execution.checkpoint, cells.high.data(), cells.low.data());
  return cells;
}

void put_block(const PreciseMatrix& block, const Indices& rows, const Indices& columns,
               PreciseMatrix& into) {
  for (Index j = 0; j < count(columns); ++j) {
    for (Index i = 0; i < count(rows); ++i) into.set_symmetric(rows[i], columns[j], block(i, j));
  }
}

}  // namespace

ColumnLayout::ColumnLayout(const std::vector<Column>& columns) {
  std::map<const int*, Index> widths;
  const auto codes_of = [](const Column& column) {
    const Variable& first = column.variables.front();
    return column.variables.size() == 1 && first.value_of_code != nullptr ? first.integers
                                                                          : nullptr;
  };
  for (const Column& column : columns) ++widths[codes_of(column)];
  for (Index j = 0; j < count(columns); ++j) {
    const int* codes = codes_of(columns[j]);
    if (codes == nullptr || widths[codes] < kLeastWideColumns) {
      dense.push_back(j);
      continue;
    }
    auto own = std::find_if(factors.begin(), factors.end(),
                            [codes](const WideFactor& factor) { return factor.codes == codes; });
    if (own == factors.end())
      own = factors.insert(own, {codes, columns[j].variables.front().codes, {}});
    own->columns.push_back(j);
  }
}

std::optional<PreciseMatrix> with_wide_factors(const Design& design, const ColumnLayout& layout,
                                               const std::vector<double>& shifts,
                                               const PreciseMatrix& dense,
                                               const Execution& execution) {
  for (const WideFactor& factor : layout.factors) {
    const Eigen::Map<const Eigen::ArrayXi> codes(factor.codes, design.rows);
    if (codes.minCoeff() < 1 || codes.maxCoeff() > factor.levels) return std::nullopt;
  }
  const Index size = count(design.columns);
  Indices others = layout.dense;
  others.push_back(size);
  PreciseMatrix all = PreciseMatrix::zero(size + 1, size + 1);
  put_block(dense, others, others, all);

  for (auto factor = layout.factors.begin(); factor != layout.factors.end(); ++factor) {
    const std::vector<Coding> codings = codings_of(design, *factor);
    const PreciseMatrix sums = level_sums(design, layout.dense, shifts, *factor, execution);
    put_block(code_rows(codings, sums), factor->columns, others, all);
    for (auto other = factor; other != layout.factors.end(); ++other) {
      const PreciseMatrix cells = other == factor
                                      ? PreciseMatrix{sums.high.rightCols<1>().asDiagonal(),
                                                      sums.low.rightCols<1>().asDiagonal()}
                                      : cell_weights(design, *other, *factor, execution);
      const PreciseMatrix half = code_rows(codings_of(design, *other), cells);
      put_block(code_rows(codings, {half.high.transpose(), half.low.transpose()}), factor->columns,
                other->columns, all);
    }
  }
  return all;
}

}  // namespace plumbline
