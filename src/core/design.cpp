#include "design.h"

#include <array>
#include <cmath>

namespace plumbline {
namespace {

// Calls use(i, value) for the rows of a batch, with the choice of storage outside the loop.
template <class Use>
void for_each_value(const Variable& variable, const Batch& batch, const Use& use) {
  if (variable.doubles != nullptr) {
    for (Index i = 0; i < batch.rows; ++i) use(i, variable.doubles[batch.first + i]);
    return;
  }
  const int* integers = variable.integers + batch.first;
  if (variable.value_of_code == nullptr) {
    for (Index i = 0; i < batch.rows; ++i) {
      use(i, integers[i] == kMissingInteger ? kNaN : integers[i]);
    }
    return;
  }
  for (Index i = 0; i < batch.rows; ++i) {
    const bool known = integers[i] >= 1 && integers[i] <= variable.codes;
    use(i, known ? variable.value_of_code[integers[i] - 1] : kNaN);
  }
}

void multiply_out(const std::vector<Variable>& variables, const Batch& batch, double* to) {
  for_each_value(variables.front(), batch, [to](Index i, double value) { to[i] = value; });
  for (auto other = variables.begin() + 1; other != variables.end(); ++other) {
    for_each_value(*other, batch, [to](Index i, double value) { to[i] *= value; });
  }
}

}  // namespace

double Column::at(Index row) const {
  double value = 0;
  multiply_out(variables, {row, 1}, &value);
  return value;
}

const double* Column::read(const Batch& batch, double* scratch) const {
  const double* doubles = variables.front().doubles;
  if (variables.size() == 1 && doubles != nullptr && batch.rows == batch.padded_rows()) {
    return doubles + batch.first;
  }
  multiply_out(variables, batch, scratch);
  std::fill(scratch + batch.rows, scratch + batch.padded_rows(), 0.0);
  return scratch;
}

void Column::prefetch(const Batch& batch) const {
  const double* doubles = variables.front().doubles;
  if (doubles == nullptr) return;
  for (Index i = 0; i < batch.rows; i += kWidestPack) __builtin_prefetch(doubles + batch.first + i);
}

void Design::locate_next(const Batch& batch, std::vector<const double*>& places) const {
  places.clear();
  if (batch.first + 2 * kBatchRows > rows) return;
  for (const Column& column : columns) {
    const double* doubles = column.variables.front().doubles;
    if (doubles != nullptr) places.push_back(doubles + batch.first + kBatchRows);
  }
}

void Design::read_root_weights(const Batch& batch, double* to) const {
  Eigen::Map<Vector> roots(to, batch.rows);
  if (weights == nullptr) {
    roots.setOnes();
  } else {
    roots = Eigen::Map<const Vector>(weights + batch.first, batch.rows).cwiseSqrt();
  }
  std::fill(to + batch.rows, to + batch.padded_rows(), 0.0);
}

void combine_columns(const std::vector<Column>& columns, double constant, const double* slopes,
                     const Batch& batch, int pack_width, double* to) {
  std::array<double, kBatchRows> scratch;  // NOLINT(*-member-init): read() fills what is used.
  std::fill_n(to, batch.padded_rows(), constant);
  for (Index j = 0; j < count(columns); ++j) {
    if (slopes[j] == 0) continue;
    const double* values = columns[j].read(batch, scratch.data());
    vectorised(pack_width, [=, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
      using P = std::remove_pointer_t<decltype(pack)>;
      const P slope = P::all(slopes[j]);
      for (Index i = 0; i < rows; i += P::width) {
        (P::load(to + i) + P::load(values + i) * slope).store(to + i);
      }
    });
  }
}

void linear_predictor(const Design& design, double constant, const double* slopes,
                      const Execution& execution, double* to) {
  for_each_batch(design.rows, 4 * count(design.columns), execution, [&](const Batch& batch) {
    std::array<double, kBatchRows> values{};
    combine_columns(design.columns, constant, slopes, batch, execution.pack_width, values.data());
    std::copy_n(values.begin(), batch.rows, to + batch.first);
  });
}

void shift_and_scale(const double* from, const Batch& batch, double shift, const double* scale,
                     int pack_width, double* to) {
  vectorised(pack_width, [=, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    const P shifts = P::all(shift);
    for (Index i = 0; i < rows; i += P::width) {
      ((P::load(from + i) - shifts) * P::load(scale + i)).store(to + i);
    }
  });
}

}  // namespace plumbline
