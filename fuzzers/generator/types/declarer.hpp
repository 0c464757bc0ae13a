// The stages of declare_data(), which are only for this folder.
#pragma once

#include <algorithm>

#include "fuzzers/generator/world.hpp"

namespace cilfuzz::generator {

/// Each declaration costs some thirty instructions to set up, so a small program makes fewer.
class Allowance {
 public:
  explicit Allowance(uint32_t program_size) : most_(1 + static_cast<int>(program_size / 400)) {}

  /// Calls `declare` from `least` to `most` times, if the program has the feature and the room.
  template <class Declare>
  void repeat(World& world, Feature feature, int least, int most, Declare declare) const {
    if (!world.has(feature)) return;
    for (int count = std::min(world.random.between(least, most), most_); count > 0; --count) declare(world);
  }

 private:
  int most_;
};

// exceptions.cpp
void declare_exceptions(World& world);

// values.cpp
void declare_enum(World& world);
void declare_struct(World& world);
void declare_overlay(World& world);
void declare_generic_struct(World& world);
void declare_nullable(World& world);
void add_field(World& world, Type& owner, const Type& type);
/// Mostly a number first, and in a generic type something made from its parameter.
void add_fields(World& world, Type& owner, int count);

// classes.cpp
void declare_interface(World& world);
void declare_generic_interface(World& world);
void declare_class(World& world);
/// Makes some classes abstract or sealed, and has them implement each interface.
void finish_classes(World& world);
void choose_type_arguments(World& world);
void declare_generic_class(World& world);
/// A class whose base is an instance of a generic class.
void declare_class_over_instance(World& world);
void implement_generic_interfaces(World& world);
/// Lists each interface that is not generic, `percent` of the time.
void implement_some(World& world, Type& type, uint32_t percent);
/// Lets code use a few instances of a generic class or struct.
void offer_instances(World& world, const Type& generic);

}  // namespace cilfuzz::generator
