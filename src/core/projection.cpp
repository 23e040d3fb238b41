#include "projection.h"

namespace plumbline {
namespace {

// Across combinations of the columns `first` to `end`, for kTile packs of rows at a time.
template <class P, Index Across>
PLUMBLINE_INLINE void combine(const double* columns, const double* factors, Index factor_stride,
                              Index first, Index end, Index rows, double* to) {
  for (Index row = 0; row < rows; row += kTile * P::width) {
    P sums[Across][kTile] = {};
    for (Index j = first; j < end; ++j) {
      const double* values = columns + j * Panel::kStride + row;
      PLUMBLINE_UNROLL
      for (Index a = 0; a < Across; ++a) {
        const P factor = P::all(factors[a * factor_stride + j]);
        PLUMBLINE_UNROLL
        for (Index k = 0; k < kTile; ++k) {
          sums[a][k].add_product(P::load(values + k * P::width), factor);
        }
      }
    }
    PLUMBLINE_UNROLL
    for (Index a = 0; a < Across; ++a) {
      PLUMBLINE_UNROLL
      for (Index k = 0; k < kTile; ++k) {
        sums[a][k].store(to + a * Panel::kStride + row + k * P::width);
      }
    }
  }
}

template <class P, Index Across>
PLUMBLINE_INLINE void multiply_columns(const Panel& from, const Matrix& matrix, Index column,
                                       Index rows, Panel& to) {
  const auto is_zero = [&](Index row) { return matrix.block<1, Across>(row, column).isZero(0); };
  Index first = 0;
  Index end = matrix.rows();
  while (first < end && is_zero(first)) ++first;
  while (first < end && is_zero(end - 1)) --end;
  combine<P, Across>(from[0], matrix.data() + column * matrix.rows(), matrix.rows(), first, end,
                     rows, to[column]);
}

}  // namespace

void multiply(const Panel& from, const Matrix& matrix, const Batch& batch, int pack_width,
              Panel& to) {
  vectorised(pack_width, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    Index column = 0;
    for (; column + kTileAcross<P> <= matrix.cols(); column += kTileAcross<P>) {
      multiply_columns<P, kTileAcross<P>>(from, matrix, column, rows, to);
    }
    for (; column < matrix.cols(); ++column) multiply_columns<P, 1>(from, matrix, column, rows, to);
  });
}

CentredModel::CentredModel(const Moments& moments, const Solution& solution, Matrix uncentred)
    : intercept(!solution.columns.empty() && solution.columns.front() == kConstant),
      precision(moments.precision),
      centres(Vector::Zero(count(solution.columns) + 1)),
      coefficients(solution.coefficients),
      whitening(std::move(uncentred)) {
  if (!intercept) return;
  // A centre is a mean rounded to a double. The constant takes up what the rounding left.
  const DoubleDouble outcome_mean = moments.means(moments.means.high.rows() - 1);
  centres[size()] = outcome_mean.high;
  DoubleDouble constant{outcome_mean.low};
  Vector roundings = Vector::Zero(size());
  for (Index j = 1; j < size(); ++j) {
    const DoubleDouble mean = moments.means(solution.columns[j] - 1);
    centres[j] = mean.high;
    roundings[j] = mean.low;
    constant = constant - coefficients(j) * DoubleDouble{mean.low};
  }
  coefficients.set(0, 0, constant);
  for (Index j = 1; j < whitening.cols(); ++j) {
    whitening(0, j) = -roundings.dot(whitening.col(j));
  }
}

Projection::Projection(const Design& design, const CentredModel& model, int pack_width)
    : design_(design),
      model_(model),
      pack_width_(pack_width),
      ones_(1),
      centred_(model.size() + 1),
      whitened_(model.whitening.cols()),
      results_(3) {
  std::fill_n(ones_[0], kBatchRows, 1.0);
  if (model.intercept) std::fill_n(centred_[0], kBatchRows, 1.0);
}

void Projection::load(const Batch& batch) {
  const Index first = model_.intercept ? 1 : 0;
  for (Index j = first; j <= model_.size(); ++j) {
    if (j < model_.size()) design_.columns[j - first + 1].prefetch(batch);
    const double* values = design_.columns[j - first].read(batch, centred_[j]);
    shift_and_scale(values, batch, model_.centres[j], ones_[0], pack_width_, centred_[j]);
  }
  design_.watch(batch);
  if (model_.precision == Precision::precise) {
    predict_precisely(batch);
  } else {
    predict(batch);
  }
  if (model_.whitening.cols() == model_.size()) measure_distances(batch);
}

void Projection::predict(const Batch& batch) {
  const Index size = model_.size();
  vectorised(pack_width_, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    combine<P, 1>(centred_[0], model_.coefficients.high.data(), size, 0, size, rows, results_[0]);
    for (Index i = 0; i < rows; i += P::width) {
      const P explained = P::load(results_[0] + i);
      (explained + P::all(model_.centres[size])).store(results_[0] + i);
      (P::load(centred_[size] + i) - explained).store(results_[1] + i);
    }
  });
}

// Where large terms cancel, even the rounding of a centred value would show in the residual.
void Projection::predict_precisely(const Batch& batch) {
  const Index size = model_.size();
  const Index first = model_.intercept ? 1 : 0;
  double* high = results_[0];
  double* low = results_[1];
  const DoubleDouble constant = model_.intercept ? model_.coefficients(0) : DoubleDouble{};
  std::fill_n(high, kBatchRows, constant.high);
  std::fill_n(low, kBatchRows, constant.low);
  for (Index j = first; j <= size; ++j) {
    const double* values = design_.columns[j - first].read(batch, results_[2]);
    vectorised(pack_width_, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
      using P = std::remove_pointer_t<decltype(pack)>;
      const P centre = P::all(model_.centres[j]);
      for (Index i = 0; i < rows; i += P::width) {
        const Twofold<P> centred = exact_sum(P::load(values + i), -centre);
        const Twofold<P> explained{P::load(high + i), P::load(low + i)};
        if (j < size) {
          const Twofold<P> sum = explained + centred * in_all_lanes<P>(model_.coefficients(j));
          sum.high.store(high + i);
          sum.low.store(low + i);
        } else {
          (explained + Twofold<P>{centre}).high.store(high + i);
          (centred - explained).high.store(low + i);
        }
      }
    });
  }
}

void Projection::measure_distances(const Batch& batch) {
  multiply(centred_, model_.whitening, batch, pack_width_, whitened_);
  vectorised(pack_width_, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    for (Index i = 0; i < rows; i += P::width) {
      P sum{};
      for (Index j = model_.intercept ? 1 : 0; j < model_.size(); ++j) {
        sum.add_product(P::load(whitened_[j] + i), P::load(whitened_[j] + i));
      }
      sum.store(results_[2] + i);
    }
  });
}

}  // namespace plumbline
