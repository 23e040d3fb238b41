#include "groups.h"

#include <array>
#include <cmath>

#include "rounding.h"

namespace plumbline {
namespace {

// Keeps each addition's rounding error apart, so that the next need not wait for it.
class CompensatedSum {
 public:
  void add(double value) {
    const DoubleDouble sum = exact_sum(sum_, value);
    sum_ = sum.high;
    errors_ += sum.low;
  }
  DoubleDouble total() const { return exact_sum(sum_, errors_); }

 private:
  double sum_ = 0;
  double errors_ = 0;
};

// Calls use(group, value, weight) for each row that counts.
template <class Use>
void for_each_case(const Design& design, const Column& column, const Grouping& grouping,
                   const Use& use) {
  std::array<double, kBatchRows> scratch{};
  for_each_batch(design.rows, [&](const Batch& batch) {
    const double* values = column.read(batch, scratch.data());
    for (Index i = 0; i < batch.rows; ++i) {
      const double weight = design.weights == nullptr ? 1 : design.weights[batch.first + i];
      const Index code = grouping.codes == nullptr ? 1 : grouping.codes[batch.first + i];
      if (std::isnan(values[i]) || weight == 0 || code < 1 || code > grouping.count) continue;
      use(code - 1, values[i], weight);
    }
  });
}

void find_means(const Design& design, const Column& column, const Grouping& grouping,
                GroupSummary* groups) {
  std::vector<CompensatedSum> sums(grouping.count);
  for_each_case(design, column, grouping, [&](Index g, double value, double weight) {
    GroupSummary& group = groups[g];
    // Measured from its first value, a constant group has exactly no variance.
    if (group.n == 0) group.mean = {value};
    group.n += weight;
    group.minimum = std::min(group.minimum, value);
    group.maximum = std::max(group.maximum, value);
    sums[g].add(weight * (value - group.mean.high));
  });
  DoubleDouble total;
  DoubleDouble n;
  for (Index g = 0; g < grouping.count; ++g) {
    if (groups[g].n == 0) continue;
    groups[g].mean = groups[g].mean + sums[g].total() / DoubleDouble{groups[g].n};
    total = total + groups[g].mean * DoubleDouble{groups[g].n};
    n = n + DoubleDouble{groups[g].n};
  }
  for (Index g = 0; g < grouping.count; ++g)
    groups[g].departure = (groups[g].mean - total / n).high;
}

void sum_powers(const Design& design, const Column& column, const Grouping& grouping,
                GroupSummary* groups) {
  std::vector<CompensatedSum> squares(grouping.count);
  for_each_case(design, column, grouping, [&](Index g, double value, double weight) {
    GroupSummary& group = groups[g];
    const double deviation = (value - group.mean.high) - group.mean.low;
    const double square = weight * deviation * deviation;
    squares[g].add(square);
    group.cubes += square * deviation;
    group.fourths += square * deviation * deviation;
  });
  for (Index g = 0; g < grouping.count; ++g) groups[g].squares = squares[g].total().high;
}

// Near zero a group has no size to judge its rounding by, so there the other groups' size serves.
void flatten_rounding(std::vector<GroupSummary>& groups) {
  const auto size_of = [](const GroupSummary& group) {
    return group.n > 0 ? std::max(std::abs(group.minimum), std::abs(group.maximum)) : 0;
  };
  double largest = 0;
  for (const GroupSummary& group : groups) largest = std::max(largest, size_of(group));
  for (GroupSummary& group : groups) {
    if (group.n == 0 || group.minimum == group.maximum || std::isinf(largest)) continue;
    const bool is_zero =
        group.minimum <= 0 && group.maximum >= 0 && size_of(group) < 1e-13 * largest;
    if (!is_zero && !differ_only_by_rounding(group.minimum, group.maximum)) continue;
    if (is_zero) group.mean = {};
    group.minimum = group.maximum = group.mean.high;
    group.squares = group.cubes = group.fourths = 0;
  }
}

}  // namespace

std::vector<GroupSummary> summarise_groups(const Design& design, const Grouping& grouping,
                                           const Execution& execution) {
  const Index columns = count(design.columns);
  std::vector<GroupSummary> summaries(columns * grouping.count);
  run_tasks(execution, columns, static_cast<double>(20 * design.rows * columns),
            [&](Index j, const Checkpoint& checkpoint) {
              checkpoint(0);
              // A copy of its own keeps each thread out of the others' cache lines.
              std::vector<GroupSummary> groups(grouping.count);
              find_means(design, design.columns[j], grouping, groups.data());
              sum_powers(design, design.columns[j], grouping, groups.data());
              flatten_rounding(groups);
              std::copy(groups.begin(), groups.end(), summaries.begin() + j * grouping.count);
            });
  return summaries;
}

}  // namespace plumbline
