// What can be read off one model: its estimates, and what the terms outside it would add.
#ifndef PLUMBLINE_CORE_SOLUTION_H
#define PLUMBLINE_CORE_SOLUTION_H

#include "sweep.h"

namespace plumbline {

struct Solution {
  Indices columns;  // In ascending order, so the constant is first.
  PreciseMatrix coefficients;
  Vector inverse_diagonal;  // Of X'WX.
  Matrix inverse;           // Empty unless asked for.
};

// Makes the model that of these columns, which must be estimable together.
void move_to(Sweep& sweep, const Indices& columns);

Solution solve(const Sweep& sweep, bool with_inverse);

// Some columns on one side of the model. The last three fields describe a single one outside it.
struct Candidate {
  Effect effect;
  double coefficient = kNaN;
  double tolerance = kNaN;
  double smallest_tolerance = kNaN;
};

Candidate assess_candidate(const Sweep& sweep, const Indices& columns);

struct PartialProducts {
  Matrix products;
  Index controls = 0;  // How many were not redundant.
};

// The cross-products of the later columns once the first `controls` are taken out of them.
PartialProducts partial_products(const Moments& moments, Index controls,
                                 const Execution& execution);

// The upper triangular U for which X U has orthonormal columns under the weights, so that U U' is
// the inverse of X'WX. `columns` is as in a Solution.
Matrix whitening_matrix(const Moments& moments, const Indices& columns, const Execution& execution);

}  // namespace plumbline

#endif
