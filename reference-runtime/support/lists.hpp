// Questions about short lists.
#pragma once

#include <algorithm>
#include <utility>

namespace cilfuzz {

template <class List, class Item>
bool contains(const List& list, const Item& item) {
  return std::find(std::begin(list), std::end(list), item) != std::end(list);
}

/// Returns false if it was there already.
template <class List, class Item>
bool add_once(List& list, Item&& item) {
  if (contains(list, item)) return false;
  list.emplace_back(std::forward<Item>(item));
  return true;
}

template <class List>
size_t count_shared(const List& first, const List& second) {
  return static_cast<size_t>(
      std::count_if(first.begin(), first.end(), [&](const auto& item) { return contains(second, item); }));
}

/// The first item that suits, or null.
template <class List, class Predicate>
auto* find_first(List& list, const Predicate& suits) {
  const auto found = std::find_if(std::begin(list), std::end(list), suits);
  return found == std::end(list) ? nullptr : &*found;
}

}  // namespace cilfuzz
