// Linking this object registers the JIT, for programs whose main() is not ours: tests and fuzz targets.
#include "oracles/verdict/jit_engine.hpp"

namespace cilfuzz::verdict {
namespace {

[[maybe_unused]] const bool kHasJit = (register_engine(jit_engine_type()), true);

}  // namespace
}  // namespace cilfuzz::verdict
