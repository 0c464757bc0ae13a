// Every pass. Each has a file of its own in passes/, and reducer.cpp puts them in order.
#pragma once

#include "fuzzers/reducer/code.hpp"

namespace cilfuzz::reducer {

void drop_unused(Session& session);
void drop_statements(Session& session);
void enter_directly(Session& session);
void strip_scaffolding(Session& session);
void replace_by_values(Session& session);
void replace_by_parts(Session& session);
void put_in_stand_ins(Session& session);
void straighten_branches(Session& session);
void drop_handlers(Session& session);
void forward_variables(Session& session);
void drop_parameters(Session& session);
void inline_methods(Session& session);
void drop_members(Session& session);
void flatten_hierarchy(Session& session);
void specialize_generics(Session& session);
void simplify_types(Session& session);
void simplify_instructions(Session& session);
void simplify_constants(Session& session);
void rename_canonically(Session& session);

}  // namespace cilfuzz::reducer
