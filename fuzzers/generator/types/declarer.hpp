// The stages of declare_data(), which are only for this folder.
#pragma once

#include <algorithm>

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// Each declaration costs some thirty instructions to set up, so a small program makes fewer.
class Allowance {
 public:
  explicit Allowance(uint32_t program_size) : most_(1 + static_cast<int>(program_size / 400)) {}

  /// Calls `declare` from `least` to `most` times, if the program has the feature and the room.
  template <class Declare>
  void repeat(Context& context, Feature feature, int least, int most, Declare declare) const {
    if (!context.has(feature)) return;
    for (int count = std::min(context.random.between(least, most), most_); count > 0; --count)
      declare(context);
  }

 private:
  int most_;
};

// exceptions.cpp
void declare_exceptions(Context& context);

// blocks.cpp
void declare_blocks(Context& context, const Type& holder);

// sequences.cpp
void declare_sequence(Context& context);

// data.cpp
void choose_data(Context& context);

// values.cpp
void declare_enum(Context& context);
void declare_struct(Context& context);
void declare_overlay(Context& context);
/// A struct, and another with fields of that type at offsets less than its size apart.
void declare_overlapping_structs(Context& context);
void declare_generic_struct(Context& context);
void declare_nullable(Context& context);
void add_field(Context& context, Type& owner, const Type& type);
/// Mostly a number first, and in a generic type something made from its parameter.
void add_fields(Context& context, Type& owner, int count);

// classes.cpp
void declare_interface(Context& context);
void declare_generic_interface(Context& context);
void declare_class(Context& context);
/// Makes some classes abstract or sealed, and has them implement each interface.
void finish_classes(Context& context);
void choose_type_arguments(Context& context);
void declare_generic_class(Context& context);
/// A class whose base is an instance of a generic class.
void declare_class_over_instance(Context& context);
void implement_generic_interfaces(Context& context);
/// Lists each interface that is not generic, `percent` of the time.
void implement_some(Context& context, Type& type, uint32_t percent);
/// Lets code use a few instances of a generic class or struct.
void offer_instances(Context& context, const Type& generic);

}  // namespace cilfuzz::generator
