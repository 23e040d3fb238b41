#include "rows.h"

#include <array>
#include <cmath>

namespace plumbline {
namespace {

template <class T>
void copy_column(const RowCopy& copy, const int* rows, Index row_count) {
  std::transform(rows, rows + row_count, static_cast<T*>(copy.to),
                 [from = static_cast<const T*>(copy.from)](int row) { return from[row - 1]; });
}

}  // namespace

Indices incomplete_rows(const Design& design, const Execution& execution) {
  const Stripes stripes(design.rows);
  std::vector<Indices> found(stripes.size());
  const auto search_stripe = [&](Index stripe, const Checkpoint& checkpoint) {
    std::array<double, kBatchRows> scratch{};
    stripes.for_each_batch(stripe, checkpoint, [&](const Batch& batch) {
      std::array<bool, kBatchRows> lacking{};
      for (const Column& column : design.columns) {
        const double* values = column.read(batch, scratch.data());
        if (!std::isnan(Eigen::Map<const Vector>(values, batch.rows).sum())) continue;
        for (Index i = 0; i < batch.rows; ++i) lacking[i] |= std::isnan(values[i]);
      }
      for (Index i = 0; i < batch.rows; ++i) {
        if (lacking[i]) found[stripe].push_back(batch.first + i);
      }
    });
  };
  run_tasks(execution, stripes.size(), static_cast<double>(4 * design.rows * count(design.columns)),
            search_stripe);
  Indices rows;
  for (const Indices& part : found) rows.insert(rows.end(), part.begin(), part.end());
  return rows;
}

Indices rows_beyond(const double* values, Index rows, double limit) {
  Indices found;
  for (Index row = 0; row < rows; ++row) {
    if (std::abs(values[row]) >= limit) found.push_back(row);
  }
  return found;
}

double successive_squares(const double* values, Index rows) {
  const Eigen::Map<const Vector> all(values, rows);
  return rows < 2 ? 0 : (all.tail(rows - 1) - all.head(rows - 1)).squaredNorm();
}

void copy_rows(const std::vector<RowCopy>& copies, const int* rows, Index row_count,
               const Execution& execution) {
  run_tasks(execution, count(copies), static_cast<double>(8 * row_count * count(copies)),
            [&](Index k, const Checkpoint& checkpoint) {
              checkpoint(0);
              (copies[k].doubles ? copy_column<double> : copy_column<int>)(copies[k], rows,
                                                                           row_count);
            });
}

}  // namespace plumbline
