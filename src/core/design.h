// A model's columns, as read-only views of data that stays where it lies.
#ifndef PLUMBLINE_CORE_DESIGN_H
#define PLUMBLINE_CORE_DESIGN_H

#include "fingerprints.h"

namespace plumbline {

constexpr int kMissingInteger = std::numeric_limits<int>::min();

// Doubles, integers, or a factor's codes (from 1) with the value that each code stands for.
struct Variable {
  const double* doubles = nullptr;
  const int* integers = nullptr;
  const double* value_of_code = nullptr;
  Index codes = 0;
};

// The product of some variables. A missing value reads as NaN.
struct Column {
  std::vector<Variable> variables;

  double at(Index row) const;
  // The batch's values followed by zero padding, in place if possible and else in `scratch`.
  const double* read(const Batch& batch, double* scratch) const;
  // Asks the processor to start fetching a batch, which is too short for it to see the pattern.
  void prefetch(const Batch& batch) const;
};

struct Design {
  Index rows = 0;
  std::vector<Column> columns;
  const double* weights = nullptr;
  Fingerprints* fingerprints = nullptr;
  // If set, compute_moments() calls it before it reads a batch, to write values or weights there.
  std::function<void(const Batch&)> prepare{};

  // A pass calls this just after it reads a batch, while the values are in the cache.
  void watch(const Batch& batch) const {
    if (fingerprints != nullptr) fingerprints->see(batch);
  }

  // Where the columns of doubles have the next batch, if that is a whole one.
  void locate_next(const Batch& batch, std::vector<const double*>& places) const;
  // Writes the root of each row's weight, and zero for the padding.
  void read_root_weights(const Batch& batch, double* to) const;
};

// Writes constant + sum of slope * column for one batch, padding included.
void combine_columns(const std::vector<Column>& columns, double constant, const double* slopes,
                     const Batch& batch, int pack_width, double* to);

// The same for every row.
void linear_predictor(const Design& design, double constant, const double* slopes,
                      const Execution& execution, double* to);

// Writes (from - shift) * scale for one batch, padding included.
void shift_and_scale(const double* from, const Batch& batch, double shift, const double* scale,
                     int pack_width, double* to);

}  // namespace plumbline

#endif
