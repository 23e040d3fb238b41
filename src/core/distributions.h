// The tail probabilities that the core needs.
#ifndef PLUMBLINE_CORE_DISTRIBUTIONS_H
#define PLUMBLINE_CORE_DISTRIBUTIONS_H

namespace plumbline {

// The logarithm of the F distribution's upper tail, which stays finite where the tail underflows.
double log_p_of_f(double f, double df1, double df2);

double p_of_chi_squared(double statistic, double df);

double density_of_chi_squared(double statistic, double df);

}  // namespace plumbline

#endif
