// Pieces of code that several passes need to make, find or tidy.
#pragma once

#include "fuzzers/reducer/session.hpp"

namespace cilfuzz::reducer {

/// `bits` are those of a float64 for either kind of float.
Code constant(StackKind kind, int64_t bits);
/// Stack: number -> its bits, as constant() takes them.
Code to_bits(Module& program, StackKind kind);
/// Stack: number -> nothing. A float is printed as its bits, since runtimes format floats differently.
Code print(Module& program, StackKind kind);
/// `void Console::NAME(parameter)`
Instruction console_call(Module& program, const char* name, TypeKind parameter);
/// Pushes zero or null. For a struct or a pointer, it adds a local to `body`.
Code default_value(const Module& program, MethodBody& body, cil::TypeId type);

/// Gives a method a body that only returns a default value.
void make_stub(Module& program, MethodIndex method);

Code code_in(const MethodBody& body, Span span);
/// Whether a fragment means the same in any method.
bool is_closed(const MethodBody& body, const Fragment& fragment);
/// The shortest expression that ends at a gap.
std::optional<Fragment> expression_before(const CodeMap& map, uint32_t gap);
/// That of each open gap, from the end of the method to its start. So an expression comes before its
/// operands.
std::vector<Fragment> all_expressions(const CodeMap& map);
/// The shortest statement that begins at each gap, from the start of the method.
std::vector<Fragment> all_statements(const CodeMap& map);

void make_room(MethodBody& body, uint32_t more);
/// Removes code and clauses that control never reaches, and jumps to the next instruction.
void remove_dead_code(MethodBody& body);
/// Removes the types and members to which nothing leads from the entry point.
void remove_unreferenced(Module& program);

}  // namespace cilfuzz::reducer
