// A number for each of some vectors that changes if a value does, or if two change places. A result
// that refers to large data, and has no copy, can then tell when that data is changed in place.
#ifndef PLUMBLINE_CORE_FINGERPRINTS_H
#define PLUMBLINE_CORE_FINGERPRINTS_H

#include "panel.h"

namespace plumbline {

// Of doubles, or else of integers.
struct WatchedVector {
  const void* values;
  bool doubles;
};

class Fingerprints {
 public:
  Fingerprints(std::vector<WatchedVector> vectors, Index rows, int pack_width);

  // Threads may see different batches at once. Seeing one again does no harm.
  void see(const Batch& batch);
  void see_all(const Execution& execution);
  // Once every batch has been seen. They are whole numbers, and the same on every machine.
  Vector values() const;

 private:
  std::vector<WatchedVector> vectors_;
  Index rows_;
  int pack_width_;
  std::vector<std::uint64_t> sums_;  // For each batch, each vector's.
};

}  // namespace plumbline

#endif
