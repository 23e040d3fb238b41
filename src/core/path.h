// The sequence of models that a list of blocks leads through.
#ifndef PLUMBLINE_CORE_PATH_H
#define PLUMBLINE_CORE_PATH_H

#include "selection.h"
#include "solution.h"

namespace plumbline {

// The last is backward elimination that lets a term return.
enum class Method { enter, stepwise, forward, backward, remove, backward_stepwise };

struct Block {
  Method method = Method::enter;
  Indices terms;
};

struct PathOptions {
  bool intercept = true;
  std::vector<Term> terms;
  std::vector<Block> blocks;
  Criteria criteria;
  // Without one, forced entry keeps what can be estimated, and selection uses SPSS's limit.
  std::optional<double> tolerance;
};

// One model, by how it differs from the one before.
struct Step {
  Index block = 0;
  bool forced = true;
  Indices entered;
  Indices removed;
  Indices refused;  // Columns that were to be forced in, and are not.
  Indices fragile;  // Columns that are in, though SPSS would have refused them.
  double sse = 0;
  double explained = 0;
  double change = 0;  // In the explained sum of squares.
};

enum class Ending { complete, step_limit, no_df_left, too_few_cases };

struct Path {
  std::vector<Step> steps;
  std::vector<Ending> endings;  // Of each block.
  std::vector<bool> members;    // The terms of the last model.
  Solution solution;
  // The factor by which the worst model or candidate magnifies an error in the moments.
  double magnification = 1;
};

// A path has at least one step: if no block does anything, that is the model with no terms.
Path trace_path(const Moments& moments, const PathOptions& options, Judge& judge,
                const Execution& execution);

}  // namespace plumbline

#endif
