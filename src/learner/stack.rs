//! The stack that a learner's program gets.

/// The online judge lets the stack take as much as the memory limit allows.
pub const STACK_BYTES: u64 = 256 << 20;

/// Sets the stack of every program that this one starts from now on, and returns its size. That is
/// less than [`STACK_BYTES`] where a hard limit cannot be raised.
#[cfg(unix)]
pub fn enlarge_stack() -> u64 {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    let (soft, hard) = getrlimit(Resource::RLIMIT_STACK).unwrap_or_default();
    let is_allowed = |&size: &u64| setrlimit(Resource::RLIMIT_STACK, size, hard.max(size)).is_ok();
    [STACK_BYTES, hard.min(STACK_BYTES)].into_iter().find(is_allowed).unwrap_or(soft)
}

/// On Windows each program has the size that it was linked with, which is usually this.
#[cfg(not(unix))]
pub fn enlarge_stack() -> u64 {
    1 << 20
}
