// Spearman's and Kendall's correlations, each over the rows that have its pair of columns.
#ifndef PLUMBLINE_CORE_RANKS_H
#define PLUMBLINE_CORE_RANKS_H

#include "design.h"

namespace plumbline {

enum class RankMethod { spearman, kendall };

struct RankCorrelations {
  Matrix n;
  Matrix r;
  Matrix z;  // For Kendall's tau-b, its normal statistic with the correction for ties.
};

// The weights count rows. Each pair takes n log n at most.
RankCorrelations rank_correlations(const Design& design, RankMethod method,
                                   const Execution& execution);

}  // namespace plumbline

#endif
