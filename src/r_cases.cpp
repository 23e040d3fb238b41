#include "core/bootstrap.h"
#include "core/case_statistics.h"
#include "core/sandwich.h"
#include "core/trimmed.h"
#include "r_convert.h"

using namespace plumbline;

namespace {

Statistic as_statistic(const std::string& name) {
  return r::as_enum<Statistic>(
      name, {"pred",   "resid",  "zresid",      "wresid",  "hat",     "adjpred", "sepred",
             "sresid", "dresid", "sdresid",     "mahal",   "mahal_p", "cook",    "lever",
             "dffit",  "sdfit",  "covratio",    "lmci",    "umci",    "lici",    "uici",
             "dfbeta", "sdbeta", "unexplained", "whitened"});
}

}  // namespace

// One vector of `length` for each statistic. Each set of rows fills its own `positions`.
// The fingerprints of a set's `watched` vectors are an attribute.
// [[Rcpp::export(rng = false)]]
Rcpp::List core_case_statistics(const Rcpp::List& row_sets, int length, const Rcpp::List& model,
                                const std::vector<std::string>& statistics,
                                const Rcpp::IntegerVector& coefficients) {
  Rcpp::List results(statistics.size());
  std::vector<CaseOutput> outputs;
  for (Index k = 0; k < count(statistics); ++k) {
    results[k] = r::allocate(REALSXP, length);
    outputs.push_back({as_statistic(statistics[k]), coefficients[k] - 1, REAL(results[k])});
  }
  const Moments moments = r::as_moments(model["moments"]);
  const Solution solution = r::as_solution(model["solution"]);
  bool blanked = false;
  for (const Rcpp::List rows : row_sets) {
    SEXP positions = rows["positions"];
    if (!Rf_isNull(positions) && !std::exchange(blanked, true)) {
      for (const CaseOutput& output : outputs) std::fill_n(output.to, length, NA_REAL);
    }
    const CaseOptions options{
        model["sse"],
        model["critical_t"],
        Rcpp::as<bool>(rows["in_sample"]) ? Membership::in_sample : Membership::added,
        r::doubles_or_null(rows["offset"]),
        Rf_isNull(positions) ? nullptr : INTEGER_RO(positions),
        model["undefined"]};
    Design design = r::as_design(rows["columns"], rows["weights"]);
    SEXP watched = rows["watched"];
    Fingerprints fingerprints = r::as_fingerprints(watched, design.rows);
    design.fingerprints = &fingerprints;
    if (design.rows != (Rf_isNull(positions) ? length : Rf_xlength(positions))) {
      Rcpp::stop("the rows do not match their positions");
    }
    compute_case_statistics(design, moments, solution, options, outputs, r::execution());
    if (!Rf_isNull(watched)) results.attr("fingerprints") = r::wrap(fingerprints.values());
  }
  return results;
}

// [[Rcpp::export(rng = false)]]
Rcpp::List core_bootstrap(const Rcpp::List& models, int samples, double seed, bool with_errors) {
  std::vector<Equation> equations;
  for (const Rcpp::List model : models) {
    equations.push_back({r::as_design(model["columns"], model["weights"]),
                         r::as_moments(model["moments"]), r::as_solution(model["solution"])});
    if (equations.back().design.rows != equations.front().design.rows) {
      Rcpp::stop("the equations differ in their rows");
    }
  }
  const auto all = bootstrap(equations, {samples, static_cast<std::uint64_t>(seed), with_errors},
                             r::execution());
  return r::gather<Rcpp::List>(all, [](const Resamples& resamples) {
    return Rcpp::List::create(Rcpp::Named("changes") = r::wrap(resamples.changes),
                              Rcpp::Named("se") = r::wrap(resamples.standard_errors));
  });
}

// [[Rcpp::export(rng = false)]]
Rcpp::NumericVector core_trimmed_residuals(SEXP x, SEXP y, int kept) {
  const Matrix predictors = r::as_matrix(x);
  if (Rf_xlength(y) != predictors.rows() || kept < predictors.cols() || kept > predictors.rows()) {
    Rcpp::stop("the rows do not suit a trimmed fit");
  }
  return r::wrap(trimmed_residuals(predictors, r::as_matrix(y), kept));
}

// For each of the `rows`, the constant plus each column times its slope.
// [[Rcpp::export(rng = false)]]
SEXP core_linear_predictor(SEXP columns, int rows, double constant,
                           const Rcpp::NumericVector& slopes) {
  Design design = r::as_design(columns, R_NilValue);
  if (design.columns.empty()) design.rows = rows;
  if (design.rows != rows || slopes.size() != count(design.columns)) {
    Rcpp::stop("the slopes do not match the columns");
  }
  const Rcpp::Shield<SEXP> values(r::allocate(REALSXP, rows));
  linear_predictor(design, constant, slopes.begin(), r::execution(), REAL(values));
  return values;
}

// `model` is as for the bootstrap. `clusters` is a factor with no gaps, or NULL.
// [[Rcpp::export(rng = false)]]
Rcpp::NumericMatrix core_sandwich(const Rcpp::List& model, const std::string& type, SEXP clusters) {
  const Design design = r::as_design(model["columns"], model["weights"]);
  const Moments moments = r::as_moments(model["moments"]);
  const Solution solution = r::as_solution(model["solution"]);
  if (!Rf_isNull(clusters)) {
    const Grouping grouping = r::as_grouping(clusters, design.rows);
    return r::wrap(clustered_covariance(design, moments, solution, grouping, r::execution()));
  }
  const auto inflation = r::as_enum<Inflation>(type, {"HC0", "HC2", "HC3", "HC4", "HC4m", "HC5"});
  return r::wrap(robust_covariance(design, moments, solution, inflation, r::execution()));
}
