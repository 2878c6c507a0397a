//! One fuzz target for everything that reads users' input. `TARGET` picks which.

#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("TARGET").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mazesh::fuzzing::feed(&TARGET, bytes));
