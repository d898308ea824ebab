#pragma once

namespace lifebreak {

/// From here on this process can only compute, allocate a bounded amount, read standard input and write standard
/// output. The kernel kills it for anything else. Returns false if the kernel cannot promise that.
[[nodiscard]] bool confine_process();

} // namespace lifebreak
