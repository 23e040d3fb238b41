#include "groups.h"

#include <array>
#include <cmath>

#include "rounding.h"

namespace plumbline {
namespace {

// Keeps each addition's rounding error apart, so that the next need not wait for it.
template <class T>
struct CompensatedSum {
  T sum{};
  T errors{};

  PLUMBLINE_INLINE void add(const T& value) {
    const Twofold<T> exact = exact_sum(sum, value);
    sum = exact.high;
    errors = errors + exact.low;
  }
};

// The two passes, for one group or for the lanes of a Pack. Measured from its first value, which is
// the origin, a constant group has exactly no variance.
template <class T>
struct Totals {
  T origin{};
  T n{};
  T minimum{};
  T maximum{};
  CompensatedSum<T> sum;

  PLUMBLINE_INLINE void add(const T& value, const T& weight) {
    n = n + weight;
    minimum = lesser(minimum, value);
    maximum = greater(maximum, value);
    sum.add(weight * (value - origin));
  }
};

template <class T>
struct Powers {
  Twofold<T> mean;
  CompensatedSum<T> squares;
  T cubes{};
  T fourths{};

  PLUMBLINE_INLINE void add(const T& value, const T& weight) {
    const T deviation = (value - mean.high) - mean.low;
    const T square = weight * deviation * deviation;
    squares.add(square);
    cubes = cubes + square * deviation;
    fourths = fourths + square * deviation * deviation;
  }
};

DoubleDouble total(const CompensatedSum<double>& sum) { return exact_sum(sum.sum, sum.errors); }

template <class P>
PLUMBLINE_INLINE CompensatedSum<double> across_lanes(const CompensatedSum<P>& lanes) {
  CompensatedSum<double> sum{0, lanes.errors.sum()};
  for (int i = 0; i < P::width; ++i) sum.add(lanes.sum.lanes[i]);
  return sum;
}

GroupSummary describe(const Totals<double>& totals) {
  if (totals.n == 0) return {};
  const DoubleDouble mean =
      DoubleDouble{totals.origin} + total(totals.sum) / DoubleDouble{totals.n};
  return {totals.n, totals.minimum, totals.maximum, mean};
}

void describe(const Powers<double>& powers, GroupSummary& group) {
  group.squares = total(powers.squares).high;
  group.cubes = powers.cubes;
  group.fourths = powers.fourths;
}

// Calls use(group, value, weight) for each row that counts.
template <class Use>
void for_each_case(const Design& design, const Column& column, const Grouping& grouping,
                   const Use& use) {
  std::array<double, kBatchRows> scratch{};
  for_each_batch(design.rows, [&](const Batch& batch) {
    const double* values = column.read(batch, scratch.data());
    for (Index i = 0; i < batch.rows; ++i) {
      const double weight = design.weights == nullptr ? 1 : design.weights[batch.first + i];
      const Index code = grouping.codes[batch.first + i];
      if (std::isnan(values[i]) || weight == 0 || code < 1 || code > grouping.count) continue;
      use(code - 1, values[i], weight);
    }
  });
}

std::vector<GroupSummary> summarise_each(const Design& design, const Column& column,
                                         const Grouping& grouping) {
  std::vector<Totals<double>> totals(grouping.count);
  for_each_case(design, column, grouping, [&](Index g, double value, double weight) {
    if (totals[g].n == 0) totals[g] = {value, 0, value, value, {}};
    totals[g].add(value, weight);
  });
  std::vector<GroupSummary> groups(grouping.count);
  std::vector<Powers<double>> powers(grouping.count);
  DoubleDouble sum;
  DoubleDouble n;
  for (Index g = 0; g < grouping.count; ++g) {
    groups[g] = describe(totals[g]);
    powers[g].mean = groups[g].mean;
    sum = sum + groups[g].mean * DoubleDouble{groups[g].n};
    n = n + DoubleDouble{groups[g].n};
  }
  for_each_case(design, column, grouping,
                [&](Index g, double value, double weight) { powers[g].add(value, weight); });
  for (Index g = 0; g < grouping.count; ++g) {
    describe(powers[g], groups[g]);
    groups[g].departure = (groups[g].mean - sum / n).high;
  }
  return groups;
}

// Adds every row to some lanes. One that does not count stands in as `harmless`, with no weight.
template <class P, class Sums>
PLUMBLINE_INLINE void add_rows(const Design& design, const Column& column, double harmless,
                               Sums& sums) {
  std::array<double, kBatchRows> scratch{};
  std::array<double, kBatchRows> weights{};
  weights.fill(1);
  for (Index first = 0; first < design.rows; first += kBatchRows) {
    const Batch batch{first, std::min(kBatchRows, design.rows - first)};
    const double* values = column.read(batch, scratch.data());
    if (design.weights != nullptr) std::copy_n(design.weights + first, batch.rows, weights.begin());
    std::fill(weights.begin() + batch.rows, weights.end(), 0.0);
    Sums own = sums;  // So that it stays in registers.
    const P none{};
    const P stand_in = P::all(harmless);
    for (Index i = 0; i < batch.rows; i += P::width) {
      const P value = P::load(values + i);
      const P weight = value.where_known(P::load(&weights[i]), none);
      own.add(weight.where_positive(value, stand_in), weight);
    }
    sums = own;
  }
}

GroupSummary summarise_all(const Design& design, const Column& column, int pack_width) {
  Index first = 0;
  const auto counts = [&](Index row) {
    return !std::isnan(column.at(row)) && (design.weights == nullptr || design.weights[row] > 0);
  };
  while (first < design.rows && !counts(first)) ++first;
  if (first == design.rows) return {};
  const double origin = column.at(first);
  GroupSummary group;
  vectorised(pack_width, [&](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    Totals<P> totals{P::all(origin), {}, P::all(origin), P::all(origin), {}};
    add_rows<P>(design, column, origin, totals);
    Totals<double> all{origin, totals.n.sum(), origin, origin, across_lanes(totals.sum)};
    for (int i = 0; i < P::width; ++i) {
      all.minimum = std::min<double>(all.minimum, totals.minimum.lanes[i]);
      all.maximum = std::max<double>(all.maximum, totals.maximum.lanes[i]);
    }
    group = describe(all);
    Powers<P> powers{in_all_lanes<P>(group.mean), {}, {}, {}};
    add_rows<P>(design, column, origin, powers);
    describe({group.mean, across_lanes(powers.squares), powers.cubes.sum(), powers.fourths.sum()},
             group);
  });
  return group;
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
              const Column& column = design.columns[j];
              auto groups = grouping.codes == nullptr
                                ? std::vector{summarise_all(design, column, execution.pack_width)}
                                : summarise_each(design, column, grouping);
              flatten_rounding(groups);
              std::copy(groups.begin(), groups.end(), summaries.begin() + j * grouping.count);
            });
  return summaries;
}

}  // namespace plumbline
