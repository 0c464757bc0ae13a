// What a program does, in a few words and without its plumbing. Of a reduced program, that is what its bug
// needs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::triage {

/// Sorted words, with none twice. Findings store them, so a word must keep its meaning.
using Shape = std::vector<std::string>;

/// The one word for a program that could not be reduced.
inline constexpr std::string_view kUnreduced = "unreduced";

/// See has_padding().
inline constexpr std::string_view kPadding = "padding";

/// `program` is valid.
Shape shape_of(const cil::Module& program);
/// With the words of editing::corners_of() too, which tell the bugs of real runtimes apart.
Shape shape_with_corners(const cil::Module& program);
/// With kPadding too, where that applies. `program` is reduced.
Shape shape_with_padding(const cil::Module& program);

/// From 0 to 1: mostly, how much of the smaller shape is in the larger. A word that is in many repros by the
/// way, such as `add` or `if`, counts for less than `shift` or `virtual`.
double likeness(const Shape& first, const Shape& second);

bool share_a_telling_word(const Shape& first, const Shape& second);

/// Whether a whole program has every telling word of a reduced one.
bool could_reduce_to(const Shape& program, const Shape& reduced);

}  // namespace cilfuzz::triage
