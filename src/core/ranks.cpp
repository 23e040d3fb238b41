#include "ranks.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct Entry {
  double value;
  Index row;
};

// A column's known values in order, and which rows those are.
struct Ordered {
  std::vector<Entry> entries;
  std::vector<char> known;
};

struct Pair {
  double n = 0;
  double r = 0;
  double z = 0;
};

Ordered put_in_order(const Design& design, const Column& column) {
  Ordered ordered{{}, std::vector<char>(design.rows)};
  ordered.entries.reserve(design.rows);
  for (Index row = 0; row < design.rows; ++row) {
    const double value = column.at(row);
    if (std::isnan(value)) continue;
    ordered.known[row] = 1;
    ordered.entries.push_back({value, row});
  }
  std::sort(ordered.entries.begin(), ordered.entries.end(),
            [](const Entry& a, const Entry& b) { return a.value < b.value; });
  return ordered;
}

// How often each row counts for a pair: not at all if it lacks either value.
Vector shared_counts(const Design& design, const Ordered& x, const Ordered& y) {
  Vector counts(design.rows);
  for (Index row = 0; row < design.rows; ++row) {
    const double count = design.weights != nullptr ? design.weights[row] : 1;
    counts[row] = x.known[row] != 0 && y.known[row] != 0 ? count : 0;
  }
  return counts;
}

// Calls visit(first, last, size) for each run of equal values, from the lowest.
template <class Visit>
void for_each_tie(const Ordered& column, const Vector& counts, const Visit& visit) {
  for (auto first = column.entries.begin(); first != column.entries.end();) {
    auto last = first;
    double size = 0;
    for (; last != column.entries.end() && last->value == first->value; ++last) {
      size += counts[last->row];
    }
    visit(first, last, size);
    first = last;
  }
}

// Each row's mean rank, less the mean of them all.
Vector centred_ranks(const Ordered& column, const Vector& counts) {
  Vector ranks = Vector::Zero(counts.size());
  double below = -counts.sum() / 2;
  for_each_tie(column, counts, [&](auto first, auto last, double size) {
    for (; first != last; ++first) ranks[first->row] = below + size / 2;
    below += size;
  });
  return ranks;
}

Pair spearman(const Vector& x, const Vector& y, const Vector& counts) {
  const auto product = [&](const Vector& a, const Vector& b) {
    return a.cwiseProduct(b).dot(counts);
  };
  return {counts.sum(), product(x, y) / std::sqrt(product(x, x) * product(y, y))};
}

// The sums over groups of ties that tau-b and its variance need.
struct Ties {
  double pairs = 0;
  double triples = 0;
  double variance = 0;

  void add(double size) {
    pairs += size * (size - 1);
    triples += size * (size - 1) * (size - 2);
    variance += size * (size - 1) * (2 * size + 5);
  }
};

// Fenwick's tree: how many cases have been added below a level.
class RunningCounts {
 public:
  explicit RunningCounts(Index levels) : sums_(levels + 1) {}

  void add(Index level, double amount) {
    for (Index i = level + 1; i < count(sums_); i += i & -i) sums_[i] += amount;
  }

  double below(Index level) const {
    double sum = 0;
    for (Index i = level; i > 0; i -= i & -i) sum += sums_[i];
    return sum;
  }

 private:
  std::vector<double> sums_;
};

Pair kendall(const Ordered& x, const Ordered& y, const Vector& counts) {
  Ties x_ties;
  Ties y_ties;
  Ties all;
  Indices level(counts.size());
  Index levels = 0;
  for_each_tie(y, counts, [&](auto first, auto last, double size) {
    for (; first != last; ++first) level[first->row] = levels;
    ++levels;
    y_ties.add(size);
  });
  RunningCounts earlier(levels + 1);
  double n = 0;
  double score = 0;  // Concordant pairs less discordant ones.
  for_each_tie(x, counts, [&](auto first, auto last, double size) {
    for (auto entry = first; entry != last; ++entry) {
      const Index own = level[entry->row];
      score += counts[entry->row] * (earlier.below(own) - (n - earlier.below(own + 1)));
    }
    for (; first != last; ++first) earlier.add(level[first->row], counts[first->row]);
    n += size;
    x_ties.add(size);
  });
  all.add(n);
  const double variance = (all.variance - x_ties.variance - y_ties.variance) / 18 +
                          x_ties.pairs * y_ties.pairs / (2 * all.pairs) +
                          x_ties.triples * y_ties.triples / (9 * all.triples);
  const double untied = std::sqrt((all.pairs - x_ties.pairs) * (all.pairs - y_ties.pairs)) / 2;
  return {n, score / untied, score / std::sqrt(variance)};
}

}  // namespace

RankCorrelations rank_correlations(const Design& design, RankMethod method,
                                   const Execution& execution) {
  const Index size = count(design.columns);
  const double operations = 100.0 * static_cast<double>(design.rows * size);
  std::vector<Ordered> columns(size);
  std::vector<Vector> own_ranks(size);
  run_tasks(execution, size, operations, [&](Index i, const Checkpoint& checkpoint) {
    checkpoint(0);
    columns[i] = put_in_order(design, design.columns[i]);
    if (method == RankMethod::spearman) {
      own_ranks[i] = centred_ranks(columns[i], shared_counts(design, columns[i], columns[i]));
    }
  });
  RankCorrelations found{Matrix(size, size), Matrix(size, size), Matrix(size, size)};
  run_tasks(execution, size * size, operations, [&](Index cell, const Checkpoint& checkpoint) {
    checkpoint(0);
    const Index i = cell / size;
    const Index j = cell % size;
    if (j > i) return;
    const Ordered& x = columns[i];
    const Ordered& y = columns[j];
    const Vector counts = shared_counts(design, x, y);
    Pair pair;
    if (method == RankMethod::kendall) {
      pair = kendall(x, y, counts);
    } else if (x.known == y.known) {
      pair = spearman(own_ranks[i], own_ranks[j], counts);
    } else {
      pair = spearman(centred_ranks(x, counts), centred_ranks(y, counts), counts);
    }
    found.n(i, j) = found.n(j, i) = pair.n;
    found.r(i, j) = found.r(j, i) = pair.r;
    found.z(i, j) = found.z(j, i) = pair.z;
  });
  return found;
}

}  // namespace plumbline
