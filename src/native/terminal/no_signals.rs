//! What stands for `signals.rs` on Windows, which has no such signals.

pub fn before_dying(_signals: &[i32], _clean_up: impl FnOnce() + Send + 'static) {}

pub const fn restore_terminal_before_dying(_codes_to_restore: fn() -> String) {}

pub struct BlockedSignals;

impl BlockedSignals {
    pub const fn that_end_the_process(_is_ctrl_c_caught: bool) -> Self {
        Self
    }
}

pub const fn suspend() {}
