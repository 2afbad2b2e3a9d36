"""What must hold for any game, ours or an editor's: the battery and the leak test.

`faults(GAME)` runs them all, and is empty for a sound game. No page loads this package.
"""

from playable.conformance.battery import Fault, faults

__all__ = ["Fault", "faults"]
