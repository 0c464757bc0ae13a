// Every mutation. mutator.cpp has the table that names and weighs them.
#pragma once

#include "fuzzers/mutator/site.hpp"

namespace cilfuzz::mutator {

// mutations/constants.cpp
bool change_constant(Subject& subject);
// mutations/operators.cpp
bool change_operator(Subject& subject);
// mutations/library_calls.cpp
bool change_library_call(Subject& subject);
bool pass_through_library(Subject& subject);
bool pass_vector_through_library(Subject& subject);
// mutations/types.cpp
bool change_local_type(Subject& subject);
bool change_tested_type(Subject& subject);
bool convert_and_back(Subject& subject);
// mutations/expressions.cpp
bool replace_expression(Subject& subject);
bool extend_expression(Subject& subject);
bool repeat_expression(Subject& subject);
// mutations/statements.cpp
bool insert_statement(Subject& subject);
bool remove_statement(Subject& subject);
bool splice(Subject& subject);
// mutations/wrappers.cpp
bool wrap_in_loop(Subject& subject);
bool wrap_in_condition(Subject& subject);
bool wrap_in_handler(Subject& subject);
bool wrap_in_one_trip(Subject& subject);
bool wrap_in_idle_handler(Subject& subject);
// mutations/equivalents.cpp
bool pass_through_storage(Subject& subject);
bool cancel_out(Subject& subject);
bool swap_operands(Subject& subject);
bool invert_branch(Subject& subject);
bool add_dead_code(Subject& subject);
// mutations/hierarchy.cpp
bool insert_class(Subject& subject);
bool add_override(Subject& subject);
bool change_slot(Subject& subject);
bool relist_interface(Subject& subject);
bool add_field(Subject& subject);
bool change_inlining(Subject& subject);

}  // namespace cilfuzz::mutator
