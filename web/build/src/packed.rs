//! Turns bytes into text that a script element can hold. `page/packed.js` turns it back.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

/// The digits run from here to `~`, but for `<`, which could end the element.
const FIRST_DIGIT: u8 = b')';

pub fn of(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(in_base_85(encoder.finish()?))
}

/// Five digits for four bytes, which is a sixteenth shorter than base64. One more, at the end, says
/// how many of the bytes are padding.
fn in_base_85(mut bytes: Vec<u8>) -> String {
    let padding = bytes.len().next_multiple_of(4) - bytes.len();
    bytes.resize(bytes.len() + padding, 0);
    let words = bytes.as_chunks().0.iter().map(|word| u32::from_be_bytes(*word));
    let digits = words.flat_map(|word| [4, 3, 2, 1, 0].map(|place| word / 85_u32.pow(place) % 85));
    let character = |digit: u32| match FIRST_DIGIT + digit as u8 {
        b'<' => '~',
        code => code.into(),
    };
    digits.chain([padding as u32]).map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_is_padded_and_no_digit_opens_a_tag() {
        assert_eq!(in_base_85(vec![0, 0, 0, 19, 0, 0, 0, 84]), "))))~))))})");
        assert_eq!(in_base_85(vec![0, 0, 1]), "))),**");
    }
}
