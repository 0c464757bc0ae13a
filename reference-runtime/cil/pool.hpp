// Interning: equal values get equal ids, so comparing types and references is comparing integers.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::cil {

/// Values are never changed or removed, and references to them stay good as the pool grows.
template <class Id, class Value, class Hash>
class Pool {
 public:
  Id intern(Value value) {
    if (2 * values_.size() >= slots_.size()) grow();
    uint32_t& slot = slots_[slot_of(value)];
    if (slot == kEmpty) {
      slot = static_cast<uint32_t>(values_.size());
      values_.push_back(std::move(value));
    }
    return Id{slot};
  }

  std::optional<Id> find(const Value& value) const {
    const uint32_t slot = slots_.empty() ? kEmpty : slots_[slot_of(value)];
    return slot == kEmpty ? std::nullopt : std::optional(Id{slot});
  }

  const Value& operator[](Id id) const { return values_[index_of(id)]; }
  size_t size() const { return values_.size(); }

 private:
  static constexpr uint32_t kEmpty = UINT32_MAX;

  size_t slot_of(const Value& value) const {
    const size_t mask = slots_.size() - 1;
    size_t at = Hash{}(value)&mask;
    while (slots_[at] != kEmpty && !(values_[slots_[at]] == value)) at = (at + 1) & mask;
    return at;
  }

  void grow() {
    slots_.assign(slots_.empty() ? 64 : 2 * slots_.size(), kEmpty);
    for (uint32_t i = 0; i < values_.size(); ++i) slots_[slot_of(values_[i])] = i;
  }

  std::deque<Value> values_;
  std::vector<uint32_t> slots_;  // Open addressing, so that copying a module stays cheap.
};

}  // namespace cilfuzz::cil
