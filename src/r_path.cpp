#include <numeric>

#include "core/group_paths.h"
#include "core/hypothesis.h"
#include "core/logistic.h"
#include "core/path.h"
#include "r_convert.h"

using namespace plumbline;
using Rcpp::Named;

namespace {

Criteria as_criteria(const Rcpp::List& criteria) {
  return {r::as_enum<Criteria::Scale>(criteria["scale"], {"probability", "f", "information",
                                                          "probability, f", "f, probability"}),
          criteria["to_enter"], criteria["to_remove"], criteria["penalty"], criteria["max_steps"]};
}

PathOptions as_path_options(const Rcpp::List& options) {
  PathOptions result;
  result.intercept = options["intercept"];
  const Rcpp::List margins = options["margins"];
  for (SEXP margin : margins) result.terms.push_back({{}, r::as_indices(margin, 1)});
  const Indices term_of_column = r::as_indices(options["assign"], 1);
  for (Index j = 0; j < count(term_of_column); ++j) {
    result.terms.at(term_of_column[j]).columns.push_back(j + 1);
  }
  for (const Rcpp::List block : Rcpp::List(options["blocks"])) {
    result.blocks.push_back(
        {r::as_enum<Method>(block["method"], {"enter", "stepwise", "forward", "backward", "remove",
                                              "backward_stepwise"}),
         r::as_indices(block["terms"], 1)});
  }
  SEXP criteria = options["criteria"];
  if (!Rf_isNull(criteria)) result.criteria = as_criteria(criteria);
  SEXP tolerance = options["tolerance"];
  if (!Rf_isNull(tolerance)) result.tolerance = Rf_asReal(tolerance);
  return result;
}

Rcpp::List wrap_steps(const std::vector<Step>& steps) {
  const auto columns = [&](Indices Step::*field) {
    return r::gather<Rcpp::List>(steps, [field](const Step& step) { return r::wrap(step.*field); });
  };
  const auto block = [](const Step& step) { return static_cast<int>(step.block) + 1; };
  return Rcpp::List::create(
      Named("block") = r::gather<Rcpp::IntegerVector>(steps, block),
      Named("forced") = r::gather<Rcpp::LogicalVector>(steps, &Step::forced),
      Named("entered") = columns(&Step::entered), Named("removed") = columns(&Step::removed),
      Named("refused") = columns(&Step::refused), Named("fragile") = columns(&Step::fragile),
      Named("sse") = r::gather<Rcpp::NumericVector>(steps, &Step::sse),
      Named("explained") = r::gather<Rcpp::NumericVector>(steps, &Step::explained),
      Named("change") = r::gather<Rcpp::NumericVector>(steps, &Step::change));
}

Rcpp::List wrap_candidates(const std::vector<Candidate>& all) {
  const auto numbers = [&](const auto& field) {
    return r::gather<Rcpp::NumericVector>(all, field);
  };
  return Rcpp::List::create(
      Named("df") = numbers([](const Candidate& c) { return static_cast<double>(c.effect.df); }),
      Named("ss") = numbers([](const Candidate& c) { return c.effect.sum_of_squares; }),
      Named("sse") = numbers([](const Candidate& c) { return c.effect.sse_after; }),
      Named("b") = numbers(&Candidate::coefficient),
      Named("tolerance") = numbers(&Candidate::tolerance),
      Named("min_tolerance") = numbers(&Candidate::smallest_tolerance));
}

Rcpp::List wrap_path(const Path& path) {
  const auto name = [](Ending ending) {
    constexpr const char* kNames[] = {"complete", "step_limit", "no_df_left", "too_few_cases"};
    return kNames[static_cast<int>(ending)];
  };
  return Rcpp::List::create(Named("steps") = wrap_steps(path.steps),
                            Named("endings") = r::gather<Rcpp::CharacterVector>(path.endings, name),
                            Named("members") = path.members,
                            Named("solution") = r::wrap(path.solution),
                            Named("magnification") = path.magnification);
}

Rcpp::List wrap_tests(const std::vector<ChiSquare>& tests) {
  const auto numbers = [&](const auto& field) {
    return r::gather<Rcpp::IntegerVector>(
        tests, [&](const ChiSquare& test) { return static_cast<int>(std::invoke(field, test)); });
  };
  return Rcpp::List::create(
      Named("term") = numbers([](const ChiSquare& test) { return test.term + 1; }),
      Named("column") = numbers(&ChiSquare::column), Named("df") = numbers(&ChiSquare::df),
      Named("value") = r::gather<Rcpp::NumericVector>(tests, &ChiSquare::value));
}

Rcpp::List wrap_stage(const Stage& stage) {
  std::vector<ChiSquare> removals;
  removals.reserve(stage.removals.size());
  for (const auto& [term, test] : stage.removals) removals.push_back(test);
  const Estimate& estimate = stage.estimate;
  return Rcpp::List::create(
      Named("solution") = r::wrap(stage.solution), Named("deviance") = estimate.deviance,
      Named("iterations") = static_cast<int>(estimate.iterations),
      Named("converged") = estimate.converged, Named("unbounded") = r::wrap(estimate.unbounded),
      Named("walds") = wrap_tests(stage.walds), Named("scores") = wrap_tests(stage.scores),
      Named("removals") = wrap_tests(removals));
}

}  // namespace

// [[Rcpp::export(rng = false)]]
Rcpp::List core_path(const Rcpp::List& moments, const Rcpp::List& options) {
  LeastSquaresJudge judge;
  return wrap_path(
      trace_path(r::as_moments(moments), as_path_options(options), judge, r::execution()));
}

// For each group, NULL or its `moments` and `path`.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_group_paths(SEXP columns, SEXP weights, SEXP sizes,
                            const std::vector<double>& cases, const Rcpp::List& options) {
  const Design design = r::as_design(columns, weights);
  const Indices counts = r::as_indices(sizes);
  if (std::accumulate(counts.begin(), counts.end(), Index{0}) != design.rows ||
      cases.size() != counts.size()) {
    Rcpp::stop("the groups do not match the rows");
  }
  const Execution execution = r::execution();
  const auto paths = trace_groups(design, counts, cases, as_path_options(options), execution);
  return r::gather<Rcpp::List>(paths, [&](const std::optional<GroupPath>& own) -> SEXP {
    execution.checkpoint(1);
    if (!own) return R_NilValue;
    return Rcpp::List::create(Named("moments") = r::wrap(own->moments),
                              Named("path") = wrap_path(own->path));
  });
}

// A path with its `stages`, and the `working` moments of the last. `rows` has the `columns`, with
// the outcome last, their `counts` and `offset`, the `event` and its `share` of the cases.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_logistic_path(const Rcpp::List& moments, const Rcpp::List& options,
                              const Rcpp::List& rows, const std::string& removal) {
  const Execution execution = r::execution();
  const Moments sample = r::as_moments(moments);
  const PathOptions path_options = as_path_options(options);
  const Design design = r::as_design(rows["columns"], rows["counts"]);
  Likelihood likelihood(design, rows["event"], r::doubles_or_null(rows["offset"]), sample.precision,
                        execution);
  LogisticJudge judge(likelihood, rows["share"],
                      r::as_enum<Removal>(removal, {"lr", "wald", "conditional"}),
                      path_options.criteria.scale == Criteria::Scale::information, execution);
  Rcpp::List path = wrap_path(trace_path(sample, path_options, judge, execution));
  path["stages"] = r::gather<Rcpp::List>(judge.stages(), wrap_stage);
  path["working"] = r::wrap(judge.stages().back().estimate.moments);
  return path;
}

// Visits each model, a set of columns, and assesses the sets of columns that go with it.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_describe_models(const Rcpp::List& moments, bool intercept, const Rcpp::List& models,
                                const Rcpp::List& candidates, bool with_inverse) {
  const Execution execution = r::execution();
  Sweep sweep(r::as_moments(moments), intercept, execution);
  Rcpp::List descriptions(models.size());
  for (R_xlen_t i = 0; i < models.size(); ++i) {
    move_to(sweep, r::as_indices(models[i]));
    std::vector<Candidate> assessed;
    for (SEXP columns : Rcpp::List(candidates[i])) {
      assessed.push_back(assess_candidate(sweep, r::as_indices(columns)));
    }
    descriptions[i] = Rcpp::List::create(Named("solution") = r::wrap(solve(sweep, with_inverse)),
                                         Named("candidates") = wrap_candidates(assessed));
  }
  return descriptions;
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericMatrix core_whitening(const Rcpp::List& moments, SEXP columns) {
  return r::wrap(whitening_matrix(r::as_moments(moments), r::as_indices(columns), r::execution()));
}

// `columns` is as in a solution, and `covariance` is of its coefficients, or NULL for the usual
// one.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_hypothesis(const Rcpp::List& moments, SEXP columns, SEXP weights,
                           const Rcpp::NumericVector& values, SEXP covariance) {
  const Execution execution = r::execution();
  const Indices model = r::as_indices(columns);
  const Hypothesis hypothesis{r::as_matrix(weights), r::as_matrix(values)};
  std::optional<Matrix> given;
  if (!Rf_isNull(covariance)) given = r::as_matrix(Rcpp::NumericMatrix(covariance));
  if (hypothesis.weights.size() == 0 || hypothesis.weights.cols() != count(model) ||
      hypothesis.weights.rows() != values.size() || (given && given->rows() != count(model))) {
    Rcpp::stop("the hypothesis does not match the model");
  }
  Sweep sweep(r::as_moments(moments), model.front() == kConstant, execution);
  move_to(sweep, model);
  const HypothesisTest test = test_hypothesis(sweep, hypothesis, given, execution);
  return Rcpp::List::create(Named("estimates") = r::wrap(test.estimates),
                            Named("variances") = r::wrap(test.variances),
                            Named("rank") = static_cast<double>(test.rank),
                            Named("wald") = std::isnan(test.wald) ? NA_REAL : test.wald);
}
