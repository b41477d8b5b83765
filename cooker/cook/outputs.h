// Guards for the files that a cook writes.
#pragma once

#include "cooker/cook/cook.h"

namespace worldcook {

/// Throws InputError if an output could destroy anything but an earlier output of its kind.
void checkOutputPaths(const CookOptions& options);
/// Throws InputError if an output is one of the inputs, or would become one.
void checkOutputsAreNoInputs(const CookOptions& options, const Inputs& inputs);

/// Changes whenever the file does.
Fingerprint fingerprintOfOutput(const os::FileStatus& status);
bool haveSameBytes(const os::File& a, const os::File& b);

/// Make's syntax, which Ninja and CMake read too.
std::string depfileOf(const CookOptions& options, const Inputs& inputs);

}  // namespace worldcook
