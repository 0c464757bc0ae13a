#include "fuzzers/triage/culprit.hpp"

#include <array>

#include <fmt/format.h>

#include "fuzzers/editing/labels.hpp"
#include "fuzzers/editing/roles.hpp"
#include "fuzzers/editing/unusual_il.hpp"
#include "fuzzers/triage/synonyms.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

/// The headings of the clauses III.2, III.3 and III.4, in order. `*` stands for a type.
constexpr std::array<std::string_view, 3> kHeadings{
    "constrained no readonly tail unaligned volatile",
    "add add.ovf and arglist beq bge bge.un bgt bgt.un ble ble.un blt blt.un bne.un br break brfalse brtrue "
    "call "
    "calli ceq cgt cgt.un ckfinite clt clt.un conv conv.ovf conv.ovf.*.un cpblk div div.un dup endfilter "
    "endfinally initblk jmp ldarg ldarga ldc ldftn ldind ldloc ldloca ldnull leave localloc mul mul.ovf neg "
    "nop "
    "not or pop rem rem.un ret shl shr shr.un starg stind stloc sub sub.ovf switch xor",
    "box callvirt castclass cpobj initobj isinst ldelem ldelem.* ldelema ldfld ldflda ldlen ldobj ldsfld "
    "ldsflda "
    "ldstr ldtoken ldvirtftn mkrefany newarr newobj refanytype refanyval rethrow sizeof stelem stelem.* "
    "stfld "
    "stobj stsfld throw unbox unbox.any"};

bool covers(std::string_view heading, std::string_view mnemonic) {
  const std::vector<std::string_view> wanted = split(heading, '.');
  const std::vector<std::string_view> parts = split(mnemonic, '.');
  return wanted.size() <= parts.size() &&
         std::equal(wanted.begin(), wanted.end(), parts.begin(),
                    [](std::string_view want, std::string_view part) { return want == "*" || want == part; });
}

/// The greater is the likelier. An instruction that nothing points to has the least.
struct Suspicion {
  bool has_telling_cure = false;
  bool is_needed_call = false;
  size_t cures = 0;  ///< The narrower weigh more.
  bool is_needed = false;
  bool is_in_signature = false;

  auto operator<=>(const Suspicion&) const = default;
};

Suspicion suspicion_of(std::span<const std::string> names, std::string_view word, bool is_call,
                       const Signature& signature) {
  constexpr size_t kKinds = cil::index_of(Rewrite::Kind::NoOptimization);
  Suspicion suspicion{.is_in_signature = contains(signature.operations, word)};
  suspicion.is_needed = suspicion.is_in_signature && !is_plumbing(word);
  suspicion.is_needed_call = suspicion.is_needed && is_call;
  for (const Rewrite& cure : signature.cures) {
    if (!cure.is_narrow() || !contains(names, cure.subject)) continue;
    suspicion.has_telling_cure |= cure.is_telling();
    suspicion.cures += size_t{1} << (kKinds - cil::index_of(cure.kind));
  }
  return suspicion;
}

}  // namespace

std::optional<Culprit> find_culprit(const cil::Module& repro, const Signature& signature) {
  cil::Module program = repro;
  std::string_view culprit;
  std::string callee;
  Suspicion most;
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    cil::MethodBody& body = *method_at(program, index).body;
    editing::separate_labels(body);
    const editing::CodeMap map(program, index);
    const std::vector<editing::UnusualOperand> unusual = unusual_operands(program, index, map);
    for (uint32_t at = 0; at < map.size(); ++at) {
      if (body.code[at].is_label() || !map.is_reachable(at)) continue;
      const std::string word = word_for(program, body, map, at);
      const std::string_view mnemonic = body.code[at].info().mnemonic;
      std::vector names{word, std::string(name_for_replacing(body.code[at]))};
      for (const editing::UnusualOperand& operand : unusual) {
        if (operand.at == at) names.push_back(operand.name);
      }
      const std::string method = editing::library_operation(program, body.code[at]);
      const Suspicion suspicion = suspicion_of(names, word, !method.empty(), signature);
      // Of two calls, the earlier usually makes an operand for the later.
      if (suspicion > most || (suspicion == most && suspicion.is_needed_call))
        std::tie(most, culprit, callee) = std::tuple(suspicion, mnemonic, method);
    }
  }
  if (most == Suspicion()) return std::nullopt;
  if (!callee.empty()) return Culprit{callee, ""};
  if (culprit.ends_with(".s")) culprit.remove_suffix(2);
  return Culprit{std::string(culprit), section_of(culprit)};
}

std::string section_of(std::string_view mnemonic) {
  std::string section;
  for (size_t clause = 0; clause < kHeadings.size(); ++clause) {
    const std::vector<std::string_view> headings = split(kHeadings[clause], ' ');
    // Of two that cover it, the later is the narrower.
    for (size_t i = 0; i < headings.size(); ++i) {
      if (covers(headings[i], mnemonic)) section = fmt::format("III.{}.{}", clause + 2, i + 1);
    }
  }
  return section;
}

}  // namespace cilfuzz::triage
