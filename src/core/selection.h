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

// The test of moving a term. A chi-square is df1 times an F whose df2 is infinite.
struct Move {
  Index term;
  double df1;
  double df2;  // Of the larger of the two models.
  double f;
  double change;  // In -2 log likelihood.
};

// How one kind of regression tests its terms. A move that cannot be tested is not made.
class Judge {
 public:
  virtual ~Judge() = default;

  // Called with the empty model and then each of a path, before any move from it is tested.
  virtual void follow(const Model& model) = 0;
  virtual std::optional<Move> entry(const Model& model, Index term, double tolerance) = 0;
  virtual std::optional<Move> removal(const Model& model, Index term) = 0;
};

// F tests, which leave at least one residual degree of freedom.
class LeastSquaresJudge : public Judge {
 public:
  void follow(const Model& model) override;
  std::optional<Move> entry(const Model& model, Index term, double tolerance) override;
  std::optional<Move> removal(const Model& model, Index term) override;

 private:
  double sse_ = 0;
};

// The term to move, out of the model if it is a member and else into it; nothing when none
// meets the criteria. Marginality holds.
std::optional<Index> next_move(const Model& model, const Search& search, const Criteria& criteria,
                               Judge& judge);

}  // namespace plumbline

#endif
