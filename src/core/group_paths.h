// The same path of models through each of many groups of rows.
#ifndef PLUMBLINE_CORE_GROUP_PATHS_H
#define PLUMBLINE_CORE_GROUP_PATHS_H

#include "path.h"

namespace plumbline {

struct GroupPath {
  Moments moments;
  Path path;
};

// The groups lie one after another, and have `sizes` rows that count as so many `cases`. A group
// gives nothing unless its outcome varies and every column that is forced in can be estimated.
std::vector<std::optional<GroupPath>> trace_groups(const Design& design, const Indices& sizes,
                                                   const std::vector<double>& cases,
                                                   const PathOptions& options,
                                                   const Execution& execution);

}  // namespace plumbline

#endif
