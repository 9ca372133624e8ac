//! Tells the names that cameras, phones and messengers give to pictures from those that people do.

use unicode_normalization::UnicodeNormalization;

/// The letters of a name that is otherwise a count, as in IMG-0012 or Screenshot (3).
const COUNTED: &str = "img imge imgwa dsc pic picture photo image images scan screenshot capture \
    download unnamed untitled fullsizerender bild foto bildschirmfoto imagen \
    capturadepantalla capturedécran immagine schermata obraz zdjęcie zrzutekranu imagem capturadetela";
/// A date alone may be a person's, as in Amy 2015-03-02. With a time, it has this many digits.
const DIGITS_OF_A_MOMENT: usize = 12;
/// No year or date has so many digits together, and a messenger's serial number has more.
const DIGITS_OF_A_SERIAL: usize = 9;
const SHORTEST_HASH: usize = 16;

/// `stem` is a file's name without its ending.
pub fn is_a_devices(stem: &str) -> bool {
    let runs = || stem.split(|c: char| !c.is_ascii_digit()).map(str::len);
    let digits: usize = runs().sum();
    let letters = stem.nfc().filter(|c| c.is_alphabetic()).collect::<String>().to_lowercase();
    let is_a_hash = |word: &str| {
        word.len() >= SHORTEST_HASH && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
    };
    let mut words = stem.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    digits > 0
        && (digits >= DIGITS_OF_A_MOMENT
            || runs().any(|run| run >= DIGITS_OF_A_SERIAL)
            || COUNTED.split_whitespace().any(|word| word == letters)
            || words.any(is_a_hash)
            || is_a_cameras(stem.as_bytes()))
}

/// The camera makers' standard, DCF: four capitals, digits or underscores, and then four digits.
fn is_a_cameras(stem: &[u8]) -> bool {
    let Some((name, rest)) = stem.split_at_checked(8) else { return false };
    let (maker, count) = name.split_at(4);
    maker.iter().all(|&c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == b'_')
        && !maker.iter().all(u8::is_ascii_digit)
        && count.iter().all(u8::is_ascii_digit)
        && !rest.first().is_some_and(u8::is_ascii_alphanumeric)
}

#[cfg(test)]
mod tests {
    use super::is_a_devices;

    #[test]
    fn a_devices_names_are_told_from_a_persons() {
        let devices = "IMG_2040|img_2040|IMG_E2040|IMG_2040 (1)|IMG_2040-edited|DSC01234|_DSC0012|\
            DSCF0042|P1010001|100_1234|GOPR0007|DJI_0001|PXL_20240301_101502123.MP|20240301_101502|\
            IMG-20240301-WA0007|WhatsApp Image 2024-03-01 at 10.15.02|photo_2024-03-01_10-15-02|\
            signal-2024-03-01-101502|FB_IMG_1709288102000|Snapchat-123456789|image0|image (2)|\
            Screenshot 2024-03-01 at 9.15.02|Screenshot (12)|Capture d’e\u{301}cran (3)|Zrzut ekranu (1)|\
            Bildschirmfoto 2024-03-01 um 10.15.02|3F2504E0-AFBA-41DA-9A0C-ABCDEFABCDEF|scan0001";
        let people = "cat|cat 10|Amy 2015-03-02|20150302|1066|7|photo|image|R2D2|Apollo_11|\
            Henry_VIII|Rome2024|Boeing 747-400|1914-1918|Zoë|猫|deadbeef";
        assert_eq!(devices.split('|').find(|name| !is_a_devices(name)), None);
        assert_eq!(people.split('|').find(|name| is_a_devices(name)), None);
    }
}
