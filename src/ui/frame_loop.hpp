#pragma once

namespace lifebreak {

class NativeWindow;
class Shell;

/// Shows the window, and draws the shell in it until that is finished.
void run_frames(NativeWindow& window, Shell& shell);

} // namespace lifebreak
