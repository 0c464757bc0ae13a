// Work that Unicorn does and this machine does not need.
#pragma once

namespace cilfuzz::machines {

/// Whether the work is skipped: under Unicorn 2.0.1, unless the environment sets CILFUZZ_PLAIN_UNICORN.
/// It changes speed only.
bool unicorn_takes_shortcuts();

}  // namespace cilfuzz::machines
