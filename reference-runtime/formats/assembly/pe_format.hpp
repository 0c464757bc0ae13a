// The constants of the PE container (ECMA-335 II.25) that the reader and the writer share.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::formats::pe {

inline constexpr std::string_view kDosSignature = "MZ";
inline constexpr std::string_view kSignature{"PE\0\0", 4};
/// Where the MS-DOS header holds the offset of kSignature.
inline constexpr uint32_t kSignaturePointer = 0x3C;
inline constexpr uint16_t kMagic32 = 0x10B, kMagic64 = 0x20B;

/// Positions among the data directories (II.25.2.3.3).
inline constexpr uint32_t kImportDirectory = 1, kResourceDirectory = 2, kCertificateDirectory = 4,
                          kRelocationDirectory = 5, kDebugDirectory = 6, kAddressTableDirectory = 12,
                          kCliDirectory = 14, kDirectoryCount = 16;

inline constexpr uint32_t kCliHeaderSize = 72;
/// Flags of the CLI header (II.25.3.3.1).
inline constexpr uint32_t kIlOnly = 0x1, k32BitsRequired = 0x2, kStrongNameSigned = 0x8,
                          kNativeEntryPoint = 0x10;

/// What every file that we write has (II.25.2.2 and II.25.2.3.2).
inline constexpr uint32_t kAnyMachine = 0x14C, kConsoleSubsystem = 3, kStackReserve = 0x100000;

/// The section that assemblers give over to `.data`.
inline constexpr std::string_view kDataSection = ".sdata";

/// A range of the image in memory. An RVA is an offset from the start of that image.
struct Directory {
  uint32_t rva = 0;
  uint32_t size = 0;
};

}  // namespace cilfuzz::formats::pe
