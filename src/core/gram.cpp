// The precise pass cuts each column into slices with so few bits that a batch's products, and
// their sums, are exact in double precision (Ozaki, Ogita, Oishi and Rump, 2012). One kernel thus
// serves both precisions, and it does not matter whether the compiler contracts it.
#include "gram.h"

#include <atomic>
#include <cmath>

namespace plumbline {
namespace {

constexpr Index kSlices = 3;
constexpr int kSliceBits = 22;
static_assert(kBatchRows <= Index{1} << (53 - 2 * kSliceBits), "a batch's sum must be exact");

constexpr Index kCachedColumns = 128;

// Cuts a column into its leading bits, its next bits, and all the rest.
void slice(const double* column, Index rows, int pack_width, double* to) {
  int exponent = 0;
  std::frexp(Eigen::Map<const Vector>(column, rows).cwiseAbs().maxCoeff(), &exponent);
  // Adding and then subtracting 1.5 * 2^(e + 52) rounds to a multiple of 2^e.
  const double coarse = std::ldexp(1.5, exponent - kSliceBits + 52);
  const double fine = std::ldexp(coarse, -kSliceBits);
  vectorised(pack_width, [=](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    for (Index i = 0; i < rows; i += P::width) {
      const P value = P::load(column + i);
      const P first = (value + P::all(coarse)) - P::all(coarse);
      const P second = ((value - first) + P::all(fine)) - P::all(fine);
      first.store(to + i);
      second.store(to + Panel::kStride + i);
      ((value - first) - second).store(to + 2 * Panel::kStride + i);
    }
  });
}

// A tile that lies clear of the diagonal and the edge is added a pack at a time.
template <class P, Index Across>
PLUMBLINE_INLINE void add_whole_tile(const P (&products)[Across][kTile], Index left, Index right,
                                     PreciseMatrix& sums) {
  using Q = Pack<std::min<int>(P::width, kTile)>;
  PLUMBLINE_UNROLL
  for (Index j = 0; j < Across; ++j) {
    PLUMBLINE_UNROLL
    for (Index i = 0; i < kTile; i += Q::width) {
      Q totals{};
      PLUMBLINE_UNROLL
      for (int k = 0; k < Q::width; ++k) totals.lanes[k] = products[j][i + k].sum();
      double* high = &sums.high(left + i, right + j);
      double* low = &sums.low(left + i, right + j);
      const Twofold<Q> sum = Twofold<Q>{Q::load(high), Q::load(low)} + Twofold<Q>{totals};
      sum.high.store(high);
      sum.low.store(low);
    }
  }
}

// Multiplies kTile columns from `left` by Across columns from `right`, all in registers.
template <class P, Index Across, Index Slices>
PLUMBLINE_INLINE void add_tile(const Panel& panel, Index rows, Index left, Index right,
                               const double* upcoming, PreciseMatrix& sums) {
  const double* lefts = panel[left];
  const double* rights = panel[right];
  P products[Across][kTile] = {};
  for (Index row = 0; row < rows; row += P::width) {
    __builtin_prefetch(upcoming + row, 0, 2);
    PLUMBLINE_UNROLL
    for (Index i = 0; i < kTile; ++i) {
      const P value = P::load_once(lefts + i * Panel::kStride + row);
      PLUMBLINE_UNROLL
      for (Index j = 0; j < Across; ++j) {
        products[j][i].add_product(value, P::load(rights + j * Panel::kStride + row));
      }
    }
  }
  if (Slices == 1 && right + Across <= left && left + kTile <= panel.columns()) {
    return add_whole_tile(products, left, right, sums);
  }
  PLUMBLINE_UNROLL
  for (Index j = 0; j < Across; ++j) {
    PLUMBLINE_UNROLL
    for (Index i = 0; i < kTile; ++i) {
      const Index a = left + i;
      const Index b = right + j;
      if (b > a || a >= panel.columns()) continue;
      // Two slices of one column also meet above the diagonal, which is never visited.
      const double times = a != b && a / Slices == b / Slices ? 2 : 1;
      sums.add(a / Slices, b / Slices, {times * products[j][i].sum()});
    }
  }
}

template <Index Slices>
void add_tiles(const Panel& panel, const Batch& batch, int pack_width, PreciseMatrix& sums) {
  vectorised(pack_width, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    auto upcoming = panel.upcoming.begin();
    for (Index band = 0; band < panel.columns(); band += kCachedColumns) {
      for (Index left = band; left < panel.columns(); left += kTile) {
        const Index end = std::min({band + kCachedColumns, left + kTile, panel.columns()});
        for (Index right = band; right < end; right += kTileAcross<P>) {
          const double* ahead = upcoming == panel.upcoming.end() ? panel[left] : *upcoming++;
          add_tile<P, kTileAcross<P>, Slices>(panel, rows, left, right, ahead, sums);
        }
      }
    }
  });
}

PreciseMatrix symmetric_total(const std::vector<PreciseMatrix>& parts, Index columns) {
  PreciseMatrix total = PreciseMatrix::zero(columns, columns);
  for (Index j = 0; j < columns; ++j) {
    for (const PreciseMatrix& part : parts) {
      for (Index i = j; i < columns; ++i) total.add(i, j, part(i, j));
    }
    for (Index i = j; i < columns; ++i) total.set(j, i, total(i, j));
  }
  return total;
}

}  // namespace

void add_cross_products(const Panel& panel, const Batch& batch, int pack_width,
                        PreciseMatrix& sums) {
  add_tiles<1>(panel, batch, pack_width, sums);
}

std::optional<PreciseMatrix> gram_matrix(Index rows, Index columns, const PanelFiller& fill,
                                         Precision precision, const Execution& execution) {
  const Index sliced_columns = precision == Precision::precise ? kSlices * columns : 0;
  const Stripes stripes = stripes_for_products(rows, columns);
  std::vector<PreciseMatrix> parts(stripes.size());
  std::atomic<bool> finite{true};

  const auto sum_stripe = [&](Index stripe, const Checkpoint& checkpoint) {
    PreciseMatrix& sums = parts[stripe] = PreciseMatrix::zero(columns, columns);
    Panel panel(columns);
    Panel slices(sliced_columns);
    stripes.for_each_batch(stripe, checkpoint, [&](const Batch& batch) {
      if (!finite) return;
      fill(batch, panel);
      if (precision == Precision::fast) {
        add_cross_products(panel, batch, execution.pack_width, sums);
      } else {
        for (Index j = 0; j < columns; ++j) {
          slice(panel[j], batch.padded_rows(), execution.pack_width, slices[kSlices * j]);
        }
        add_tiles<kSlices>(slices, batch, execution.pack_width, sums);
      }
      if (!std::isfinite(sums.high.trace())) finite = false;
    });
  };
  const Index width = std::max(columns, sliced_columns);
  run_tasks(execution, stripes.size(), static_cast<double>(rows * width * (width + 16)) / 2,
            sum_stripe);
  if (!finite) return std::nullopt;
  return symmetric_total(parts, columns);
}

}  // namespace plumbline
