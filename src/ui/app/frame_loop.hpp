#pragma once

namespace lifebreak {

class NativeWindow;
class WindowShell;

/// Shows the window, and draws the shell in it until that is finished.
void run_frames(NativeWindow& window, WindowShell& shell);

} // namespace lifebreak
