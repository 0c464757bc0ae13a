// Brings references from one program into another, with the definitions that they need.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::mutator {

/// A type comes under a new name, with its instance fields, its virtual methods and its static constructor.
/// Its other members come only if they are used. Everything becomes public, since the code that uses it is in
/// another class now.
class Importer final : public cil::Rewriter {
 public:
  using Rewriter::Rewriter;

  /// Adds the definitions behind every reference mapped so far. If those have more than `most` instructions,
  /// or cannot be moved, it adds none and returns false.
  bool finish(size_t most);

 private:
  struct Need {
    uint32_t type = 0;   ///< In the first module.
    std::string member;  ///< Empty for the type itself.

    auto operator<=>(const Need&) const = default;
  };

  cil::TypeNameId map_name(cil::TypeNameId id) override;
  cil::MethodRef map_method(cil::MethodRefId id) override;
  cil::FieldRef map_field(cil::FieldRefId id) override;

  void require(Need need);
  void require_member(cil::TypeId owner, const std::string& name);
  void copy_type(uint32_t index);
  void copy_member(const Need& need);
  void copy_field(cil::TypeDef& owner, cil::FieldDef field);

  std::set<Need> known_;
  std::vector<Need> pending_;
  std::map<uint32_t, cil::TypeDef> copies_;
  std::set<std::string> assemblies_;
  size_t instructions_ = 0;
  bool is_movable_ = true;
};

/// `stem` and a number, such that the module has no type of that name.
std::string unused_type_name(const cil::Module& module, const std::string& stem);

}  // namespace cilfuzz::mutator
