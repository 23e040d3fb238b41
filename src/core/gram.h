// The cross-products of a set of columns, in one vectorised and threaded pass over the rows.
#ifndef PLUMBLINE_CORE_GRAM_H
#define PLUMBLINE_CORE_GRAM_H

#include <optional>

#include "panel.h"

namespace plumbline {

// The relative error of a cross-product: about 1e-16 when fast, and 1e-30 when precise.
enum class Precision { fast, precise };

// Writes one batch of every column, padding included.
using PanelFiller = std::function<void(const Batch&, Panel&)>;

// The symmetric matrix of cross-products, or nothing as soon as one of them is not finite.
std::optional<PreciseMatrix> gram_matrix(Index rows, Index columns, const PanelFiller& fill,
                                         Precision precision, const Execution& execution);

// Each stripe has its own matrix of sums, so wide designs get fewer stripes.
inline Stripes stripes_for_products(Index rows, Index columns) {
  constexpr Index kStripesTimesColumns = 2048;
  return Stripes(rows, std::max<Index>(kStripesTimesColumns / columns, 2));
}

// Adds the cross-products of one batch to the lower triangle of `sums`.
void add_cross_products(const Panel& panel, const Batch& batch, int pack_width,
                        PreciseMatrix& sums);

}  // namespace plumbline

#endif
