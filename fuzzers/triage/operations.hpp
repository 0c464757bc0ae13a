// What a program does, in a few words and without its plumbing. Of a reduced program, that is what its bug
// needs. Findings store the words and users' patterns name them, so a word must keep its meaning.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/editing/code_map.hpp"

namespace cilfuzz::triage {

/// Sorted, with none twice.
using Operations = std::vector<std::string>;

/// Begins the word for a constant: "#128".
inline constexpr char kConstantMark = '#';
/// See has_unused_space().
inline constexpr std::string_view kUnusedSpace = "padding";

/// `program` is valid.
Operations operations_in(const cil::Module& program);

/// With the words for its editing::unusual_il_in().
Operations operations_with_unusual_il(const cil::Module& program);

/// Each kind of instruction in it, plumbing included: "ldloc", "newobj".
Operations skeleton_of(const cil::Module& program);

/// Those that carry values to a bug or away from it in the repros of all kinds of bug, and so tell none
/// apart.
bool is_plumbing(std::string_view word);
/// One of editing::unusual_il_in().
bool is_unusual_il(std::string_view word);

/// Whether a reduction may leave it in a program that did not have it.
bool may_be_brought_in(std::string_view word);

/// The word for a reachable instruction, such as "shift", "float-compare" or "Math.Min". Empty for one that
/// only moves a value.
std::string word_for(const cil::Module& program, const cil::MethodBody& body, const editing::CodeMap& map,
                     uint32_t at);

}  // namespace cilfuzz::triage
