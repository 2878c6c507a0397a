//! The shell, driven in memory.
