// Finding rows by their values, and copying them.
#ifndef PLUMBLINE_CORE_ROWS_H
#define PLUMBLINE_CORE_ROWS_H

#include "design.h"

namespace plumbline {

// The rows, in order, where some column is NaN.
Indices incomplete_rows(const Design& design, const Execution& execution);

// The rows, in order, whose values are at least `limit` in size.
Indices rows_beyond(const double* values, Index rows, double limit);

// The sum of the squared differences between neighbours.
double successive_squares(const double* values, Index rows);

// to[i] = from[rows[i] - 1], for elements of either size that R uses.
struct RowCopy {
  const void* from;
  void* to;
  bool doubles;
};

void copy_rows(const std::vector<RowCopy>& copies, const int* rows, Index row_count,
               const Execution& execution);

}  // namespace plumbline

#endif
