// The IR as text.
#pragma once

#include <string>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

struct Allocation;

/// With an allocation, each virtual register is followed by its place.
std::string print(Function& function, const Allocation* allocation = nullptr);
std::string print(const Function& function, const Instruction& instruction);

/// The flow graph, in Graphviz's language.
std::string print_graph(Function& function);

}  // namespace cilfuzz::jit
