// The columns of a factor with many levels, whose cross-products need only a sum for each level.
#ifndef PLUMBLINE_CORE_LEVELS_H
#define PLUMBLINE_CORE_LEVELS_H

#include <optional>

#include "design.h"

namespace plumbline {

struct WideFactor {
  const int* codes;
  Index levels;
  Indices columns;
};

// Every column is either `dense` or a wide factor's.
struct ColumnLayout {
  explicit ColumnLayout(const std::vector<Column>& columns);

  Indices dense;
  std::vector<WideFactor> factors;
};

// The weighted cross-products of all the columns and then the constant, given those of the `dense`
// columns, less their `shifts`, and the constant. Nothing if a level is missing.
std::optional<PreciseMatrix> with_wide_factors(const Design& design, const ColumnLayout& layout,
                                               const std::vector<double>& shifts,
                                               const PreciseMatrix& dense,
                                               const Execution& execution);

}  // namespace plumbline

#endif
