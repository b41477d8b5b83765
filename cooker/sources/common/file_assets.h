// Assets that are plain files, and ship as they are.
#pragma once

#include "cooker/inputs/inputs.h"
#include "cooker/model/asset.h"

namespace worldcook {

/// Its class is its file's ending, and its hash is that of its content.
FoundAsset findFileAsset(Inputs& inputs, const std::string& path);
/// As didYouMean(), from the files beside a missing one.
std::string suggestFileAsset(Inputs& inputs, const std::string& path);

/// For the `problem` of an asset whose file gave this error.
std::shared_ptr<const Diagnostic> unusableAsset(const std::string& file, const InputError& error);
std::shared_ptr<const Diagnostic> unpulledAsset(const std::string& file);

}  // namespace worldcook
