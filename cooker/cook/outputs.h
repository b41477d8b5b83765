// Guards for the files that a cook writes.
#pragma once

#include "base/system/output_file.h"
#include "cooker/cook/cook.h"

namespace worldcook {

extern const OutputKind kReportOutput, kDepfileOutput;

/// The database, its cache, the depfile and the report, as far as they are asked for.
std::vector<std::filesystem::path> outputsOf(const CookOptions& options);
/// Throws InputError if an output could destroy anything but an earlier output of its kind. Makes their folders, and
/// removes what a killed cook left.
void prepareOutputs(const CookOptions& options);
/// Throws InputError if an output is one of the inputs, or would become one.
void checkOutputsAreNoInputs(const CookOptions& options, const Inputs& inputs);

/// Changes whenever the file does.
Fingerprint fingerprintOfOutput(const os::FileStatus& status);
bool haveSameBytes(const os::File& a, const os::File& b);

}  // namespace worldcook
