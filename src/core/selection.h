// Which term a selection method moves next.
#ifndef PLUMBLINE_CORE_SELECTION_H
#define PLUMBLINE_CORE_SELECTION_H

#include "model.h"

namespace plumbline {

struct Criteria {
  // The last two have one scale for entry and another for removal.
  enum class Scale { probability, f, information, probability_then_f, f_then_probability };
  Scale scale = Scale::probability;
  double to_enter = 0.05;
  double to_remove = 0.10;
  double penalty = 2;  // For each parameter, on the information scale.
  double max_steps = std::numeric_limits<double>::infinity();
};

struct Search {
  Indices terms;
  bool may_enter = false;
  bool may_remove = false;
  double tolerance = kSpssTolerance;
};

// The term to move, out of the model if it is a member and else into it; nothing when none
// meets the criteria. Marginality holds, and at least one residual degree of freedom stays.
std::optional<Index> next_move(const Model& model, const Search& search, const Criteria& criteria);

}  // namespace plumbline

#endif
