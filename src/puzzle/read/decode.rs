//! Bytes to text, in the encodings that people save boards in.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// Decodes UTF-8 and UTF-16, with a byte order mark or without, and otherwise CP949.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(found, _)| found).or(utf16(bytes)) {
        return encoding.decode(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // Where CP949 does not fit either, the notes are in some single-byte code page. Boards
    // are ASCII, so any such page reads them right, and this one keeps no-break spaces.
    EUC_KR
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| encoding_rs::WINDOWS_1252.decode(bytes).0)
}

/// Mostly-ASCII UTF-16 has a zero in every other byte.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |from: usize| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if even.max(odd) <= head.len() / 8 => None,
        (even, odd) if even > odd => Some(UTF_16BE),
        _ => Some(UTF_16LE),
    }
}
