// What a file can hold and a Module cannot. None of it changes what a program does.
#pragma once

#include <cstdint>
#include <set>
#include <string_view>

namespace cilfuzz::formats {

enum class Omission : uint8_t {
  MinorAttributes,  ///< On a generic constraint, a resource, an exported type or a reference.
  Win32Resources,
  DebugInformation,
  Signature,  ///< A strong name's, or Authenticode's.
  PrecompiledCode,
  ImageOptions,  ///< A subsystem, a size of stack or a kind of processor other than the usual.
};

using Omissions = std::set<Omission>;

/// For a message: "Win32 resources".
constexpr std::string_view describe(Omission omission) {
  switch (omission) {
    case Omission::MinorAttributes: return "attributes on constraints, resources or references";
    case Omission::Win32Resources: return "Win32 resources";
    case Omission::DebugInformation: return "debug information";
    case Omission::Signature: return "the file's signature";
    case Omission::PrecompiledCode: return "precompiled code";
    case Omission::ImageOptions: return "the choice of subsystem, stack size or processor";
  }
  return {};
}

}  // namespace cilfuzz::formats
