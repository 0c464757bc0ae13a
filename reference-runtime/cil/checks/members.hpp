// Method and field references with their generic arguments filled in, and the definitions that they mean.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/checks/type_system.hpp"

namespace cilfuzz::cil {

struct ResolvedSignature {
  TypePtr result = nullptr;
  /// As the callee sees them: `this` comes first, if there is one, and extra vararg arguments last.
  std::vector<TypePtr> parameters;
  bool has_this = false;
  CallingConvention convention = CallingConvention::Default;

  bool has_result() const { return result->kind != TypeKind::Void; }
  std::span<const TypePtr> without_this() const { return std::span(parameters).subspan(has_this ? 1 : 0); }
};

struct ResolvedMethod {
  TypePtr owner = nullptr;
  std::vector<TypePtr> type_arguments;
  ResolvedSignature signature;
};

struct ResolvedField {
  TypePtr owner = nullptr;
  TypePtr type = nullptr;
};

/// The outcome of a search through a type and its base types.
template <class Member>
struct Lookup {
  const Member* member = nullptr;
  TypePtr declarer = nullptr;
  /// No such member can exist. Without this, a member that is not found is trusted to be in another assembly.
  bool is_undefined = false;
};

class Members {
 public:
  /// One member of a type, sortable so that overloads are adjacent.
  struct Entry {
    std::string_view name;
    uint32_t signature = 0;  ///< The SignatureId of a method, or the TypeId of a field.
    uint32_t index = 0;

    auto operator<=>(const Entry&) const = default;
  };
  struct Table {
    std::vector<Entry> methods;
    std::vector<Entry> fields;
  };

  explicit Members(TypeSystem& types);

  // References of the module that is being checked. The answers are cached.
  const ResolvedMethod& resolve(MethodRefId method);
  const ResolvedField& resolve(FieldRefId field);
  const Lookup<MethodDef>& find(MethodRefId method);
  const Lookup<FieldDef>& find(FieldRefId field);

  /// `owner` gives the type of `this`. It is null for a stand-alone signature.
  ResolvedSignature resolve(const Module& scope, SignatureId signature, TypePtr owner,
                            std::span<const TypePtr> method_arguments = {});
  /// The signature of a delegate's Invoke method, if it has one.
  std::optional<ResolvedSignature> invoke_signature(TypePtr delegate);
  const Table& table(const TypeDef& type);

 private:
  template <class Member, class Search>
  Lookup<Member> search_hierarchy(TypePtr owner, bool is_inherited, Search search);
  const MethodDef* find_declared(TypePtr type, const MethodRef& method, TypePtr owner);
  const FieldDef* find_declared(TypePtr type, const FieldRef& field, TypePtr owner);
  bool matches(TypeId wanted, TypePtr owner, TypeId declared, TypePtr declarer);
  bool matches(const Signature& wanted, TypePtr owner, const Signature& declared, TypePtr declarer);

  TypeSystem& types_;
  const Module& module_;
  std::vector<ResolvedMethod> methods_;
  std::vector<ResolvedField> fields_;
  std::vector<std::optional<Lookup<MethodDef>>> method_lookups_;
  std::vector<std::optional<Lookup<FieldDef>>> field_lookups_;
  std::unordered_map<const TypeDef*, Table> tables_;
};

}  // namespace cilfuzz::cil
