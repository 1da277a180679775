//! The functions of either page's engine that JavaScript calls. It writes a request where `make_room` says, calls
//! `respond`, and reads the response where `response` says.
#![allow(unsafe_code)]

use std::cell::RefCell;

#[cfg(feature = "cli")]
use crate::report::respond as answer;

#[cfg(not(feature = "cli"))]
fn answer(request: &[u8]) -> Vec<u8> {
    // SAFETY: `call.js` gives a function of this type, which touches nothing of the engine's.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn progress(expanded: f64);
    }
    crate::engine::respond(request, |expanded| progress(expanded as f64))
}

thread_local! {
    /// The request, and then its response.
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: nothing else in the module has this name, or either of the two below.
#[unsafe(no_mangle)]
extern "C" fn make_room(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        *message = vec![0; length];
        message.as_mut_ptr()
    })
}

/// Returns the length of the response.
#[unsafe(no_mangle)]
extern "C" fn respond() -> usize {
    MESSAGE.with_borrow_mut(|message| {
        *message = answer(message);
        message.len()
    })
}

#[unsafe(no_mangle)]
extern "C" fn response() -> *const u8 {
    MESSAGE.with_borrow(|message| message.as_ptr())
}
