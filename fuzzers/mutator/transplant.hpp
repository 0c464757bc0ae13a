// Copies an expression or a statement into a method: from elsewhere in that method, or from another program.
// So the mutator has no grammar of its own. For new code it generates a program, and takes a piece of that.
#pragma once

#include "fuzzers/mutator/site.hpp"

namespace cilfuzz::mutator {

/// A generated program of one of those sizes.
cil::Module fresh_program(Random& random, generator::Options allowed, std::initializer_list<uint32_t> sizes);

/// Code that is fit to go at a gap: an expression of that kind, or with none a statement. `donor` is null for
/// the site's own method.
///
/// On success, the method already has the locals and the exception clauses of the code, which must then be
/// inserted.
std::optional<Code> transplant(const Site& site, uint32_t gap, std::optional<Kind> kind,
                               const cil::Module* donor);

/// The same, from the method itself or from a fresh program.
std::optional<Code> any_code(const Site& site, const generator::Options& allowed, uint32_t gap,
                             std::optional<Kind> kind);

/// A fragment of the site's own method, with labels of its own. It must not be anchored.
Code duplicate(const Site& site, const Fragment& fragment);

}  // namespace cilfuzz::mutator
