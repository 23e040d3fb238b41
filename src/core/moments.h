// Means and centred cross-products: all that any model table needs to know about the rows.
#ifndef PLUMBLINE_CORE_MOMENTS_H
#define PLUMBLINE_CORE_MOMENTS_H

#include "design.h"
#include "gram.h"

namespace plumbline {

struct Moments {
  double n = 0;       // Cases, as degrees of freedom count them.
  double weight = 0;  // The sum of the rows' weights.
  PreciseMatrix means;
  PreciseMatrix products;
  Precision precision = Precision::fast;
};

// The moments of every column, at `least` that precision; small designs are always precise.
// A column that varies only by rounding is made constant.
// Gives nothing if a value is missing or infinite. `n` is the number of rows.
std::optional<Moments> compute_moments(const Design& design, Precision least,
                                       const Execution& execution);

// Entry (i, j) describes column i over the rows that have both i and j.
struct PairwiseMoments {
  Matrix weight;
  Matrix means;
  Matrix squares;
  Matrix products;
};

// Gives nothing if a value is infinite.
std::optional<PairwiseMoments> compute_pairwise_moments(const Design& design,
                                                        const Execution& execution);

}  // namespace plumbline

#endif
