#include "fuzzers/probe/exercises.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::probe {
namespace {

using generator::FeatureSet;
using enum generator::Feature;

/// What a feature acts on, beyond those that it cannot do without.
FeatureSet companions_of(generator::Feature feature) {
  switch (feature) {
    case CheckedWidening: return {Int64};
    case CheckedFloats:
    case CheckedFloatsUn:
    case Ckfinite:
    case UnsignedRounding:
    case UnsignedNativeFloat:
    case FloatToNativeInt:
    case MixedFloats: return {Float64};
    case MixedFloatElements: return {Float64, Arrays};
    case TruncatingArguments:
    case ManyArguments:
    case VirtualCalls:
    case Interfaces:
    case DefaultMethods:
    case GenericVirtuals:
    case Variance:
    case EscapingExceptions: return {Calls};
    case NativeIndices: return {NativeInt};
    case ArrayCovariance:
    case CovariantGrids:
    case OpenDelegates:
    case NullFaults: return {Objects};
    case Volatile: return {Statics};
    case ArithmeticFaults:
    case FaultingInvariants: return {Division, Checked, CheckedConversions};
    case LateNullChecks: return {Objects, Structs};
    case BoundsFaults:
    case NegativeLengths: return {Arrays};
    case TypeFaults: return {Objects, Casts, Boxing};
    case Finally:
    case Fault:
    case Filters:
    case ThrowingFilters: return {Throw};
    default: return {};
  }
}

}  // namespace

bool can_be_lacked(generator::Feature feature) {
  constexpr std::array kArrangements{
      CheckedScaling, UnsignedRounding,  Identities,      ConstantExpressions, WrappedConstants, Edges,
      Repeats,        Aliasing,          OpaqueConstants, DeepOperands,        Comparisons,      Branches,
      Loops,          WrappingCounters,  CheckedSteps,    EarlyExits,          Correlations,     Disguises,
      Sketches,       FaultingInvariants};
  return !contains(kArrangements, feature);
}

std::optional<cil::Module> feature_exercise(const generator::FeatureInfo& feature,
                                            generator::Options allowed) {
  constexpr uint64_t kSeeds = 4;
  allowed.size = kExerciseSize;
  allowed.features =
      FeatureSet{feature.feature}.with_prerequisites() | (companions_of(feature.feature) & allowed.features);
  allowed.seed = (allowed.seed * generator::kFeatureCount + cil::index_of(feature.feature)) * kSeeds;
  // A seed may leave a feature out of its mix.
  for (uint64_t tried = 0; tried < kSeeds; ++tried, ++allowed.seed) {
    generator::Program program = generator::generate(allowed);
    if (program.features.has(feature.feature)) return std::move(program.module);
  }
  return std::nullopt;
}

}  // namespace cilfuzz::probe
