//! Bytes to text, in the encodings that people save files in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The puzzle comes from a Korean judge, so a few letters that fit several encodings are CP949.
const COUNTRY: &[u8] = b"kr";
/// The detector reads under 2 MB a second, so it is shown only this much.
const SAMPLE_BYTES: usize = 64 << 10;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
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

#[test]
fn a_long_text_decodes_wherever_its_letters_are() {
    // The sample ends in the middle of a letter in one or the other.
    let (rows, words) = ("#####\n".repeat(SAMPLE_BYTES), "정답".repeat(SAMPLE_BYTES));
    for text in [format!("{rows}정답 : 3"), format!("#{words}"), words] {
        assert!(decode(text.as_bytes()) == text);
        assert!(decode(&encoding_rs::EUC_KR.encode(&text).0) == text);
    }
}
