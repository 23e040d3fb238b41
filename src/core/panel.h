// Rows are worked on a batch at a time, in a panel small enough to stay in the cache.
#ifndef PLUMBLINE_CORE_PANEL_H
#define PLUMBLINE_CORE_PANEL_H

#include <algorithm>
#include <cstdint>

#include "execution.h"
#include "matrix.h"

namespace plumbline {

constexpr Index kBatchRows = 512;
constexpr Index kTile = 4;  // Kernels take columns, or packs of rows, this many at a time.

// A tile's other side. Only AVX-512 has the registers for a square tile.
template <class P>
constexpr Index kTileAcross = P::width == 8 ? kTile : kTile / 2;

struct Batch {
  Index first;
  Index rows;

  Index padded_rows() const { return round_up(rows, kTile * kWidestPack); }
};

template <class Work>
void for_each_batch(Index rows, const Work& work) {
  for (Index first = 0; first < rows; first += kBatchRows) {
    work(Batch{first, std::min(kBatchRows, rows - first)});
  }
}

// Columns of one batch, aligned for any Pack and padded with zero columns to whole tiles.
class Panel {
 public:
  explicit Panel(Index columns)
      : columns_(columns), storage_(round_up(columns, kTile) * kStride + kWidestPack) {
    const auto address = reinterpret_cast<std::uintptr_t>(storage_.data()) / sizeof(double);
    start_ = kWidestPack - static_cast<Index>(address % kWidestPack);
  }
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  Index columns() const { return columns_; }
  double* operator[](Index column) { return storage_.data() + start_ + column * kStride; }
  const double* operator[](Index column) const {
    return storage_.data() + start_ + column * kStride;
  }

  // Where the next batch's values lie. A kernel may fetch them while it works on this one.
  std::vector<const double*> upcoming;

  // Not a power of two, or all columns would compete for the same cache sets.
  static constexpr Index kStride = kBatchRows + kWidestPack;

 private:
  Index columns_;
  std::vector<double> storage_;
  Index start_ = 0;
};

// Consecutive runs of batches. They depend on the data alone, never on the number of threads.
class Stripes {
 public:
  explicit Stripes(Index rows, Index at_most = kMost)
      : rows_(rows),
        length_(round_up(std::max<Index>(rows / std::min(at_most, kMost), kShortest), kBatchRows)) {
  }

  Index size() const { return round_up(rows_, length_) / length_; }

  template <class Work>
  void for_each_batch(Index stripe, const Checkpoint& checkpoint, const Work& work) const {
    const Index start = stripe * length_;
    const Index rows = std::min(length_, rows_ - start);
    plumbline::for_each_batch(rows, [&](const Batch& batch) {
      checkpoint(static_cast<double>(batch.first) / static_cast<double>(rows));
      work(Batch{start + batch.first, batch.rows});
    });
  }

 private:
  static constexpr Index kMost = 32;
  static constexpr Index kShortest = 4 * kBatchRows;
  Index rows_;
  Index length_;
};

// Every batch, on as many threads as its `operations` for each row would repay.
template <class Work>
void for_each_batch(Index rows, Index operations, const Execution& execution, const Work& work) {
  const Stripes stripes(rows);
  run_tasks(execution, stripes.size(), static_cast<double>(rows * operations),
            [&](Index stripe, const Checkpoint& checkpoint) {
              stripes.for_each_batch(stripe, checkpoint, work);
            });
}

}  // namespace plumbline

#endif
