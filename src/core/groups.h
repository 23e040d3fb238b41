// The size, range and central moments of one column, within each of some groups.
#ifndef PLUMBLINE_CORE_GROUPS_H
#define PLUMBLINE_CORE_GROUPS_H

#include "design.h"

namespace plumbline {

struct GroupSummary {
  double n = 0;
  double minimum = std::numeric_limits<double>::infinity();
  double maximum = -std::numeric_limits<double>::infinity();
  DoubleDouble mean;
  double departure = 0;  // Of the mean from that of all groups, taken before any rounding.
  // Sums of powers of the deviations from the mean.
  double squares = 0;
  double cubes = 0;
  double fourths = 0;
};

// Each row's group, from 1 to `count`. With no codes, all rows are in one group.
struct Grouping {
  const int* codes = nullptr;
  Index count = 1;
};

// For each column, each group. The weights count rows, and a missing value is passed over.
// A group that varies only by rounding is made constant.
std::vector<GroupSummary> summarise_groups(const Design& design, const Grouping& grouping,
                                           const Execution& execution);

}  // namespace plumbline

#endif
