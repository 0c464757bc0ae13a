// The passes over the IR, in the order in which they run. None depends on another for its correctness.
#pragma once

#include "jit/import/import.hpp"
#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

class Profile;
class ReadOnlyStatics;

// While there are variables.
void devirtualize(const Environment& environment, Function& function);
void profile_calls(Profile& profile, Function& function);
void guard_calls(const Environment& environment, const Profile& profile, Function& function);
void inline_calls(const Environment& environment, Function& function);
void fold_statics(const Environment& environment, ReadOnlyStatics& read_only, Function& function);
void promote_slots(Function& function);
/// Not optional: afterwards no operation is compound, and no call is Virtual.
void decompose(const Environment& environment, Function& function);

// In SSA form.
void propagate_copies(Function& function);
void fold_constants(const Environment& environment, Function& function);
void fuse_comparisons(Function& function);
void simplify_branches(Function& function);
void eliminate_common_subexpressions(Function& function);
void forward_loads(Function& function);
void hoist_invariants(Function& function);
void remove_null_checks(Function& function);
void remove_bounds_checks(Function& function);
void reduce_strength(Function& function);
/// Not optional on a 32-bit target: afterwards no value is an I64.
void split_longs(Function& function);
void select_addressing_modes(Function& function);
void peephole(Function& function);
void remove_dead_code(Function& function);
void select_immediates(Function& function);
void inline_allocations(Function& function);
void select_jump_tables(Function& function);

// Once registers are allocated.
struct Allocation;
void late_peephole(Function& function, const Allocation& allocation);

}  // namespace cilfuzz::jit
