//! Bytes to text, in the encodings that people save files in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The puzzle comes from a Korean judge, so a few letters that fit several encodings are CP949.
const COUNTRY: &[u8] = b"kr";

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(COUNTRY), Utf8Detection::Allow).decode(bytes).0
}

#[test]
fn decodes_each_encoding() {
    for text in ["메모\n#####\n정답 : 3\n", "답: 4"] {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        let encodings: [Vec<u8>; 5] = [
            text.into(),
            format!("\u{feff}{text}").into_bytes(),
            encoding_rs::EUC_KR.encode(text).0.into_owned(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in encodings {
            assert_eq!(decode(&bytes), text);
        }
    }
    assert_eq!(decode(b"caf\xe9\n\xa0#"), "café\n\u{a0}#");
}
