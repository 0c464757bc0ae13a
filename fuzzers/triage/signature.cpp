#include "fuzzers/triage/signature.hpp"

#include <cctype>

#include <fmt/format.h>

#include "fuzzers/reducer/reducer.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

bool versions_disagree(const Signature& first, const Signature& second) {
  return count_shared(first.right_on, second.wrong_on) + count_shared(first.wrong_on, second.right_on) > 0;
}

Operations words_of(const Signature& signature, const std::function<bool(std::string_view)>& is_wanted) {
  Operations words;
  std::copy_if(signature.operations.begin(), signature.operations.end(), std::back_inserter(words),
               is_wanted);
  return words;
}

bool names_method(std::string_view word) {
  return !word.empty() && std::isupper(static_cast<unsigned char>(word[0])) != 0 && !is_plumbing(word);
}

bool is_constant(std::string_view word) { return word.starts_with(kConstantMark); }

Signature without_constants(Signature signature) {
  std::erase_if(signature.operations, is_constant);
  return signature;
}

/// The operations that a rewrite has shown to matter.
Operations cured_words_of(const Signature& signature) {
  return words_of(signature, [&](std::string_view word) {
    return !is_plumbing(word) &&
           find_first(signature.cures, [&](const Rewrite& it) { return it.subject == word; }) != nullptr;
  });
}

bool is_one_in_the_other(const Operations& first, const Operations& second) {
  const size_t shared = count_shared(first, second);
  return shared > 0 && shared == std::min(first.size(), second.size());
}

/// Within one optimisation few bugs are left to tell apart, so a repro may have more than its bug needs.
bool is_same_bug_of_one_pass(const Signature& first, const Signature& second) {
  if (count_shared(words_of(first, is_constant), second.operations) > 0) return true;
  const Operations one = words_of(first, std::not_fn(is_plumbing));
  const Operations other = words_of(second, std::not_fn(is_plumbing));
  return one == other || is_one_in_the_other(cured_words_of(first), cured_words_of(second)) ||
         (first.has_narrow_cure() == second.has_narrow_cure() && is_one_in_the_other(one, other));
}

/// Either of these can differ for one bug, since it depends on what else a repro holds.
bool switch_and_cures_differ(const Signature& first, const Signature& second) {
  const auto cures_both = [&](const Rewrite& cure) {
    return cure.is_narrow() && contains(second.cures, cure);
  };
  return first.guilty_pass() != second.guilty_pass() && first.has_narrow_cure() && second.has_narrow_cure() &&
         find_first(first.cures, cures_both) == nullptr;
}

}  // namespace

Symptom Symptom::of(const compare::Verdict& failure, const compare::Reference& reference) {
  if (reducer::shows_wrong_code(failure, reference)) return {failure.family};
  // A compiler that broke did so before any code ran, on whichever machine.
  switch (failure.actual.outcome) {
    case verdict::Outcome::Assertion: return {failure.family, Kind::Assertion, failure.actual.breakage};
    case verdict::Outcome::Crash: return {failure.family, Kind::Crash, failure.actual.breakage};
    case verdict::Outcome::Hang: return {failure.family, Kind::Hang, failure.actual.breakage};
    default: return {failure.family, Kind::Machine};
  }
}

std::string_view name_of(Symptom::Kind kind) {
  switch (kind) {
    case Symptom::Kind::WrongCode: return "wrong-code";
    case Symptom::Kind::Assertion: return "assertion";
    case Symptom::Kind::Crash: return "crash";
    case Symptom::Kind::Hang: return "hang";
    case Symptom::Kind::Machine: break;
  }
  return "machine-difference";
}

std::string_view name_of(Stability stability) {
  switch (stability) {
    case Stability::Deterministic: return "deterministic";
    case Stability::AfterOthers: return "after-others";
    case Stability::Flaky: break;
  }
  return "flaky";
}

void Signature::set_operations(Operations words, const cil::Module& repro) {
  operations = std::move(words);
  std::sort(operations.begin(), operations.end());
  skeleton =
      std::all_of(operations.begin(), operations.end(), is_plumbing) ? skeleton_of(repro) : Operations();
}

std::string Signature::culpable_pass() const {
  return has_broad_switch || guilty_pass() == kOptimizer ? "" : guilty_pass();
}

std::vector<Rewrite> Signature::respellings() const {
  std::vector<Rewrite> found = cures;
  std::erase_if(found, [](const Rewrite& cure) {
    return cure.kind != Rewrite::Kind::Convert && cure.kind != Rewrite::Kind::Replace;
  });
  return found;
}

bool Signature::has_narrow_cure() const {
  return find_first(cures, std::mem_fn(&Rewrite::is_narrow)) != nullptr;
}

std::string Signature::to_string() const {
  std::string text = symptom.engine + " ";
  if (stability != Stability::Deterministic) text.append(name_of(stability)).append(" ");
  text += name_of(symptom.kind);
  if (!passes.empty()) text += " in " + guilty_pass();
  if (!message.empty()) text += ": " + message;
  if (!is_reduced) return text + " (unreduced)";
  return operations.empty() ? text : fmt::format("{} ({})", text, join(operations, ", "));
}

bool is_same_bug(const Signature& first, const Signature& second) {
  if (first.symptom != second.symptom || first.stability != second.stability ||
      first.is_reduced != second.is_reduced || first.passes.empty() != second.passes.empty() ||
      versions_disagree(first, second))
    return false;
  if (!first.is_reduced) return true;

  // An instruction that has only to be said in another way is as near to a cause as an experiment comes.
  // But it may only be the way into an optimiser, which has many bugs.
  const std::vector<Rewrite> respellings = first.respellings();
  if (!respellings.empty() && respellings == second.respellings() &&
      words_of(first, is_unusual_il) == words_of(second, is_unusual_il) &&
      (first.passes.empty() || cured_words_of(first) == cured_words_of(second)))
    return true;

  if (first.culpable_pass() != second.culpable_pass()) return false;
  if (first.symptom.names_its_cause()) return true;
  if (switch_and_cures_differ(first, second)) return false;
  const bool has_same_words = first.operations == second.operations;
  if (!first.culpable_pass().empty()) return has_same_words || is_same_bug_of_one_pass(first, second);
  if (first.traits && second.traits && disagree(*first.traits, *second.traits)) return false;
  if (first.passes.empty() && respellings.empty() != second.respellings().empty()) return false;
  if (has_same_words) return first.skeleton == second.skeleton;
  // Of the bugs in code that always runs, one that a rewrite cures is of another kind than one that none
  // does.
  if (first.passes.empty() && first.has_narrow_cure() != second.has_narrow_cure()) return false;
  const Operations needed = words_of(first, std::not_fn(is_plumbing));
  return !needed.empty() && needed == words_of(second, std::not_fn(is_plumbing));
}

bool is_same_bug(std::span<const Signature> first, std::span<const Signature> second) {
  return std::any_of(first.begin(), first.end(), [&](const Signature& one) {
    return find_first(second, [&](const Signature& other) { return is_same_bug(one, other); }) != nullptr;
  });
}

bool excuses(const Signature& known, const Signature& failure) {
  const bool has_evidence =
      failure.symptom.names_its_cause() || (failure.is_reduced && known.skeleton == failure.skeleton);
  return has_evidence && (known.mode.empty() || known.mode == failure.mode) && is_same_bug(known, failure) &&
         is_same_bug(without_constants(known), without_constants(failure));
}

bool contradicts(const Signature& old, const Signature& now) {
  const bool is_definite = now.is_reduced && (now.passes.empty() || !now.culpable_pass().empty());
  return is_definite && !old.culpable_pass().empty() && !contains(old.passes, now.guilty_pass()) &&
         !contains(now.passes, old.guilty_pass());
}

bool has_all_that_is_needed(const Signature& signature, const Operations& operations) {
  const Operations needed = words_of(signature, std::not_fn(may_be_brought_in));
  return signature.symptom.names_its_cause() || count_shared(needed, operations) == needed.size();
}

bool may_be_same_bug(const Signature& signature, const Operations& operations) {
  if (has_all_that_is_needed(signature, operations)) return true;
  // Only these two rules let the operations differ.
  return (!signature.culpable_pass().empty() || !signature.respellings().empty()) &&
         count_shared(signature.operations, operations) > 0;
}

size_t resemblance(const Signature& first, const Signature& second) {
  if (first.symptom != second.symptom) return 0;
  const size_t shared = count_shared(words_of(first, std::not_fn(is_plumbing)), second.operations);
  const bool has_one_pass = !first.culpable_pass().empty() && first.culpable_pass() == second.culpable_pass();
  if (shared == 0 && !has_one_pass) return 0;
  // A library has far more methods than IL has instructions, so to share one says more.
  return shared + 2 * count_shared(words_of(first, names_method), second.operations) +
         count_shared(first.cures, second.cures) + count_shared(first.passes, second.passes);
}

}  // namespace cilfuzz::triage
