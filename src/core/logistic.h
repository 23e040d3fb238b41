// The models of a logistic regression's path, and the tests by which its terms move.
#ifndef PLUMBLINE_CORE_LOGISTIC_H
#define PLUMBLINE_CORE_LOGISTIC_H

#include <map>

#include "likelihood.h"
#include "selection.h"

namespace plumbline {

enum class Removal { likelihood_ratio, wald, conditional };

// A chi-square test of one column, of a whole term, or with neither of all that is outside.
struct ChiSquare {
  Index term = -1;
  Index column = 0;
  double value = 0;
  Index df = 0;
};

// One model of the path.
struct Stage {
  Estimate estimate;
  Solution solution;                    // Its columns are numbered as the design's.
  std::vector<ChiSquare> walds;         // Of each term with several columns.
  std::vector<ChiSquare> scores;        // Of what is outside.
  std::map<Index, ChiSquare> removals;  // Of the terms that selection tried to remove.
};

// The Model that it follows decides which columns can be estimated. Its outcome plays no part.
class LogisticJudge : public Judge {
 public:
  // `by_likelihood` tests every move by a refit, as an information criterion needs.
  LogisticJudge(Likelihood& likelihood, double share_of_events, Removal removal, bool by_likelihood,
                const Execution& execution);

  void follow(const Model& model) override;
  std::optional<Move> entry(const Model& model, Index term, double tolerance) override;
  std::optional<Move> removal(const Model& model, Index term) override;

  // The first is the model with no terms.
  const std::vector<Stage>& stages() const { return stages_; }

 private:
  Vector one_step_to(const Indices& columns) const;
  Vector discriminant(const Indices& columns) const;
  Estimate refit(const Indices& columns);
  double loss_without(const Model& model, Index term);
  void test_terms(const Model& model, Stage& stage) const;

  Likelihood& likelihood_;
  double share_of_events_;
  Removal removal_;
  bool by_likelihood_;
  const Execution& execution_;
  std::vector<Stage> stages_;
  std::optional<Sweep> working_;  // Of the last stage, with every column of the design.
};

}  // namespace plumbline

#endif
